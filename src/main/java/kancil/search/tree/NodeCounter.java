package kancil.search.tree;

import java.util.function.LongPredicate;

/** Counts one thread's nodes, and every so often asks whether the thread must stop. */
public final class NodeCounter {
    private static final int NODES_PER_CHECK = 128;

    /** The first checks come sooner, since a cold JVM can take a millisecond over a node. */
    private static final int EARLY_CHECK_SHARE = 16;

    private LongPredicate mustStop = count -> false;
    private long limit;
    private long nodes;
    private long nextCheck;
    private boolean stopped;
    private volatile long published;

    /** Starts a search. {@code stopCheck} is given the count, and is asked at the latest when that reaches the limit. */
    public void start(long nodeLimit, LongPredicate stopCheck) {
        limit = nodeLimit;
        mustStop = stopCheck;
        stopped = false;
        nextCheck = 0;
        preset(0);
    }

    public void preset(long count) {
        nodes = count;
        publish();
    }

    public void count() {
        if (++nodes >= nextCheck) {
            check();
        }
    }

    public boolean isStopped() {
        return stopped;
    }

    public long nodes() {
        return nodes;
    }

    /** Returns the count as of the last check, for other threads. */
    public long published() {
        return published;
    }

    public void publish() {
        published = nodes;
    }

    public void check() {
        publish();
        long interval = Math.min(NODES_PER_CHECK, nodes / EARLY_CHECK_SHARE);
        nextCheck = nodes + Math.max(1, Math.min(interval, limit - nodes));
        stopped = mustStop.test(nodes);
    }
}
