package kancil.search;

import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The switchboard of one search: any thread may stop it or report a ponder hit, before or while it runs. */
public final class SearchControl {
    private static final double NANOS_PER_MILLI = 1e6;

    private static final double GRACE_MILLIS = 3;

    /** On a busy machine it can take longer than this to wake a thread and wait for it. */
    private static final double HURRIED_MILLIS = 5;

    private final Limits limits;
    private final TimeBudget budget;
    private final LongSupplier nanoClock;
    private final long startNanos;

    private volatile boolean released;
    private volatile boolean stopRequested;
    private volatile boolean halted;
    private volatile long clockStartNanos;
    private volatile long nodes;
    private volatile @Nullable RootProgress progress;
    private boolean finishedPondering;

    /** Starts the clock, since it also runs while a search waits for its turn. */
    public SearchControl(Limits limits, TimeBudget budget, LongSupplier nanoClock) {
        this.limits = limits;
        this.budget = budget;
        this.nanoClock = nanoClock;
        startNanos = nanoClock.getAsLong();
        clockStartNanos = startNanos;
        released = limits.mode() == Limits.Mode.NORMAL;
    }

    /** Returns the control of a search with no time overhead, on the system's clock. */
    public static SearchControl of(Limits limits) {
        return new SearchControl(limits, TimeBudget.of(limits, 0, false), System::nanoTime);
    }

    public Limits limits() {
        return limits;
    }

    /** Asks for the result now. */
    public synchronized void stop() {
        stopRequested = true;
        halted = true;
        release();
    }

    /** Turns pondering into a normal search, with the clock starting now. */
    public synchronized void ponderHit() {
        if (limits.mode() == Limits.Mode.PONDER && !released) {
            clockStartNanos = nanoClock.getAsLong();
            halted = halted || finishedPondering;
            release();
        }
    }

    public boolean isStopRequested() {
        return stopRequested;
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
        return (long) millisSince(startNanos);
    }

    /** Returns the nodes searched, as last counted. */
    public long nodes() {
        return nodes;
    }

    public Optional<RootProgress> progress() {
        return Optional.ofNullable(progress);
    }

    void setProgress(RootProgress now) {
        progress = now;
    }

    /** Ends the work of all threads, without releasing the result. */
    void halt() {
        halted = true;
    }

    boolean isHalted() {
        return halted;
    }

    boolean isHurried() {
        return budget.hardMillis() < HURRIED_MILLIS;
    }

    boolean isOverdue() {
        return released && millisSince(clockStartNanos) >= budget.hardMillis() + GRACE_MILLIS;
    }

    /** Halts at the node limit or the hard time limit. */
    void checkHardLimits(long nodesNow) {
        nodes = nodesNow;
        if (nodesNow >= limits.nodes() || (released && millisSince(clockStartNanos) >= budget.hardMillis())) {
            halted = true;
        }
    }

    /** Halts if the soft limit, times {@code factor}, has passed; time spent pondering counts toward it. */
    synchronized void checkSoftLimit(double factor) {
        finishedPondering = millisSince(startNanos) >= budget.softMillis() * factor;
        halted = halted || (finishedPondering && released);
    }

    /** Takes back the verdict of the soft limit, since the score has moved. */
    synchronized void doubt() {
        finishedPondering = false;
    }

    private synchronized void release() {
        released = true;
        notifyAll();
    }

    private double millisSince(long nanos) {
        return (nanoClock.getAsLong() - nanos) / NANOS_PER_MILLI;
    }
}
