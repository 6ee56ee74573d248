package kancil.search.run;

import java.util.Optional;
import java.util.function.LongSupplier;
import kancil.search.Limits;
import kancil.search.RootProgress;
import kancil.search.SearchControl;
import kancil.search.TimeBudget;
import org.jspecify.annotations.Nullable;

/** The search's side of a {@link SearchControl}: it holds the threads to the limits, and halts them. */
public final class SearchJob extends SearchControl {
    /** One object for all jobs, since the JIT throws its compiled search away on meeting a second kind of clock. */
    public static final LongSupplier SYSTEM_CLOCK = System::nanoTime;

    private static final double NANOS_PER_MILLI = 1e6;

    private static final double GRACE_MILLIS = 3;

    /** On a busy machine it can take longer than this to wake a thread and wait for it. */
    private static final double HURRIED_MILLIS = 5;

    private final LongSupplier nanoClock;
    private final long startNanos;

    private volatile boolean halted;
    private volatile boolean wasHit;
    private volatile long clockStartNanos;
    private volatile long nodes;
    private volatile @Nullable RootProgress progress;
    private boolean finishedPondering;

    public SearchJob(Limits limits, TimeBudget budget, LongSupplier nanoClock) {
        this(limits, budget, nanoClock, 0);
    }

    /** With {@code nodesPerMilli} above 0, the budget is spent in nodes at that rate, however long they take. */
    public SearchJob(Limits limits, TimeBudget budget, LongSupplier realClock, int nodesPerMilli) {
        super(limits, budget, realClock);
        nanoClock = nodesPerMilli == 0 ? realClock : () -> (long) (nodes * NANOS_PER_MILLI / nodesPerMilli);
        startNanos = nanoClock.getAsLong();
        clockStartNanos = startNanos;
    }

    /** Starts a job with no time overhead, on the system's clock. */
    public SearchJob(Limits limits) {
        this(limits, TimeBudget.of(limits, 0, false), SYSTEM_CLOCK);
    }

    @Override
    public synchronized void stop() {
        halted = true;
        super.stop();
    }

    @Override
    public synchronized void ponderHit() {
        if (limits().mode() == Limits.Mode.PONDER && !isReleased()) {
            clockStartNanos = nanoClock.getAsLong();
            halted = halted || finishedPondering;
            wasHit = true;
        }
        super.ponderHit();
    }

    @Override
    public long nodes() {
        return nodes;
    }

    @Override
    public Optional<RootProgress> progress() {
        return Optional.ofNullable(progress);
    }

    /** Returns the time that has counted against the budget. */
    public long spentMillis() {
        return Math.round(millisSince(clockStartNanos));
    }

    /** Tells whether the search was for a move that is played, as opposed to pondering on one that was not. */
    public boolean movedOnTheClock() {
        return limits().mode() == Limits.Mode.NORMAL || wasHit;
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
        return budget().hardMillis() < HURRIED_MILLIS;
    }

    boolean isOverdue() {
        return isReleased() && millisSince(clockStartNanos) >= budget().hardMillis() + GRACE_MILLIS;
    }

    /** Halts at the node limit or the hard time limit. */
    void checkHardLimits(long nodesNow) {
        nodes = nodesNow;
        if (nodesNow >= limits().nodes() || (isReleased() && millisSince(clockStartNanos) >= budget().hardMillis())) {
            halted = true;
        }
    }

    /** Halts if the soft limit, times {@code factor}, has passed; time spent pondering counts toward it. */
    synchronized void checkSoftLimit(double factor) {
        finishedPondering = millisSince(startNanos) >= budget().softMillis() * factor;
        halted = halted || (finishedPondering && isReleased());
    }

    /** Takes back the verdict of the soft limit, since the score has moved. */
    synchronized void doubt() {
        finishedPondering = false;
    }

    private double millisSince(long nanos) {
        return (nanoClock.getAsLong() - nanos) / NANOS_PER_MILLI;
    }
}
