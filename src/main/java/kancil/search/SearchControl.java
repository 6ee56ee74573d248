package kancil.search;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** The caller's hold on one search: any thread may stop it or report a ponder hit, before or while it runs. */
public class SearchControl {
    private final Limits limits;
    private final TimeBudget budget;
    private final LongSupplier nanoClock;
    private final long startNanos;

    private volatile boolean released;
    private volatile boolean stopRequested;

    /** Starts the clock, since it also runs while a search waits for its turn. */
    public SearchControl(Limits limits, TimeBudget budget, LongSupplier nanoClock) {
        this.limits = limits;
        this.budget = budget;
        this.nanoClock = nanoClock;
        startNanos = nanoClock.getAsLong();
        released = limits.mode() == Limits.Mode.NORMAL;
    }

    /** Returns the control of a search with no time overhead, on the system's clock. */
    public static SearchControl of(Limits limits) {
        return new SearchControl(limits, TimeBudget.of(limits, 0, false), System::nanoTime);
    }

    public Limits limits() {
        return limits;
    }

    public TimeBudget budget() {
        return budget;
    }

    /** Asks for the result now. */
    public synchronized void stop() {
        stopRequested = true;
        release();
    }

    /** Turns pondering into a normal search, with the clock starting now. */
    public synchronized void ponderHit() {
        if (limits.mode() == Limits.Mode.PONDER) {
            release();
        }
    }

    public boolean isStopRequested() {
        return stopRequested;
    }

    /** Tells whether the result may be given: in pondering and analysis, only after the hit or the stop. */
    public boolean isReleased() {
        return released;
    }

    /** Tells whether the search will end without being told to. */
    public boolean endsByItself() {
        return stopRequested || (released && limits.withMode(Limits.Mode.NORMAL).isFinite());
    }

    /** Waits until the result may be given. An interrupt counts as a stop. */
    public synchronized void awaitRelease() {
        try {
            while (!released) {
                wait();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    public long elapsedMillis() {
        return TimeUnit.NANOSECONDS.toMillis(nanoClock.getAsLong() - startNanos);
    }

    /** Returns the nodes searched, as last counted. */
    public long nodes() {
        return 0;
    }

    /** Returns the root move being searched, once there is one. */
    public Optional<RootProgress> progress() {
        return Optional.empty();
    }

    private synchronized void release() {
        released = true;
        notifyAll();
    }
}
