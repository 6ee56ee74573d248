package kancil.search;

import java.util.function.LongSupplier;

/** Counts one thread's nodes, and every so often asks whether the thread must stop. */
final class NodeCounter {
    private static final int NODES_PER_CHECK = 128;

    /** The first checks come sooner, since a cold JVM can take a millisecond over a node. */
    private static final int EARLY_CHECK_SHARE = 16;

    /** The first iteration may take this many nodes past the limits, if it is quick, so that the move is not a blind one. */
    private static final int GRACE_NODES = 2000;

    /** This many are granted however late it is: the time may have gone before the search began. */
    private static final int LEAST_GRACE_NODES = 100;

    private SearchControl control = SearchControl.of(Limits.NONE);
    private LongSupplier allThreads = () -> 0;
    private boolean enforcesLimits;
    private long nodes;
    private long nextCheck;
    private long graceEnd;
    private boolean stopped;
    private volatile long published;

    /** Starts a search. Only the main thread enforces the limits, against the nodes of all threads. */
    void start(SearchControl newControl, LongSupplier nodesOfAllThreads, boolean isMain) {
        control = newControl;
        allThreads = nodesOfAllThreads;
        enforcesLimits = isMain;
        graceEnd = isMain ? GRACE_NODES : 0;
        stopped = false;
        nextCheck = 0;
        preset(0);
    }

    void preset(long count) {
        nodes = count;
        publish();
    }

    void count() {
        if (++nodes >= nextCheck) {
            check();
        }
    }

    void endGrace() {
        graceEnd = 0;
    }

    boolean isStopped() {
        return stopped;
    }

    long nodes() {
        return nodes;
    }

    /** Returns the count as of the last check, for other threads. */
    long published() {
        return published;
    }

    void publish() {
        published = nodes;
    }

    void check() {
        publish();
        long interval = Math.min(NODES_PER_CHECK, nodes / EARLY_CHECK_SHARE);
        nextCheck = nodes + Math.max(1, Math.min(interval, control.limits().nodes() - nodes));
        if (enforcesLimits) {
            control.checkHardLimits(allThreads.getAsLong());
        }
        stopped = control.isHalted() && (nodes >= graceEnd || (nodes >= LEAST_GRACE_NODES && control.isOverdue()));
    }
}
