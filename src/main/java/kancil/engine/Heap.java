package kancil.engine;

/**
 * Keeps the resident size near what the tables need. Left alone, Java lets garbage fill about as much again, and a bare
 * {@code java -jar} takes no flags. A collection pauses every thread, so it is made when the engine's clock stands.
 */
final class Heap {
    static final long MEGABYTE = 1 << 20;

    /** A chance to collect, and the garbage that is worth it. A move leaves about a quarter of a megabyte. */
    enum Occasion {
        /** Until the kernel is compiled, each of its vectors is an object, and they come to hundreds of megabytes. */
        WARM_UP(40),
        /** The client waits, so this is the safest time. */
        READINESS(8),
        /** For clients that seldom ask for readiness. An opponent that replies at once puts the pause on the clock. */
        AFTER_MOVE(16);

        private final int megabytes;

        Occasion(int megabytes) {
            this.megabytes = megabytes;
        }
    }

    /** A large heap takes longer to collect, so garbage may always grow to this share of what is live. */
    private static final int TOLERATED_SHARE = 32;

    /** The collector that Java picks on one processor sometimes moves the whole table. */
    private static final double LONGEST_MILLIS_PER_MEGABYTE = 0.5;
    /** Inside the clock's reserve. */
    private static final double HARMLESS_MILLIS = 100;

    private final boolean owned;
    private long liveBytes;

    /** A heap that is not {@code owned} is another program's, and is left alone. */
    Heap(boolean owned) {
        this.owned = owned;
    }

    /** Collects the garbage. Java then uses the same pages again, and gives back those that it has to spare. */
    void collect() {
        if (owned) {
            System.gc();
            liveBytes = usedBytes();
        }
    }

    void collectIfDue(Occasion occasion) {
        if (usedBytes() - liveBytes > Math.max(occasion.megabytes * MEGABYTE, liveBytes / TOLERATED_SHARE)) {
            collect();
        }
    }

    /** Collects after a move, unless a clock on which a move may take {@code budgetMillis} could not afford the pause. */
    void collectAfterMove(double budgetMillis) {
        if (LONGEST_MILLIS_PER_MEGABYTE * liveBytes / MEGABYTE <= Math.max(HARMLESS_MILLIS, budgetMillis / 4)) {
            collectIfDue(Occasion.AFTER_MOVE);
        }
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
