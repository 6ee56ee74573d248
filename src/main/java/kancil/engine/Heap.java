package kancil.engine;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * Keeps the resident size near what the tables need. Left alone, Java lets garbage fill about as much again, and a bare
 * {@code java -jar} takes no flags. A collection pauses every thread, so this is for when no clock runs.
 */
final class Heap {
    static final long MEGABYTE = 1 << 20;

    /** The room for garbage. Less would make collections frequent, and Java would answer that by growing the heap. */
    private static final long SLACK_BYTES = 40 * MEGABYTE;

    private static final int LARGEST_FREE_PERCENT = 70;

    private final boolean owned;
    private long liveBytes;

    /** A heap that is not {@code owned} is another program's, and is left alone. */
    Heap(boolean owned) {
        this.owned = owned;
    }

    /** Collects the garbage, and gives the memory that it took back to the system. */
    void collect() {
        if (owned) {
            System.gc();
            liveBytes = usedBytes();
        }
    }

    void collectIfLittered() {
        if (usedBytes() > liveBytes + SLACK_BYTES) {
            collect();
        }
    }

    /** Collects, and has the collector keep the heap tight around a table that is yet to come. */
    void fitTo(int tableMegabytes) {
        if (owned) {
            collect();
            long percent = 100 * SLACK_BYTES / (SLACK_BYTES + liveBytes + tableMegabytes * MEGABYTE);
            keepFree(Long.toString(Math.max(1, Math.min(LARGEST_FREE_PERCENT, percent))));
        }
    }

    private static void keepFree(String percent) {
        try {
            HotSpotDiagnosticMXBean jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            // The least may at no time exceed the most.
            jvm.setVMOption("MinHeapFreeRatio", "0");
            jvm.setVMOption("MaxHeapFreeRatio", percent);
            jvm.setVMOption("MinHeapFreeRatio", percent);
        } catch (IllegalArgumentException | LinkageError noSuchOptions) {
            // Another JVM, or a trimmed one, plays as well in more memory.
        }
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
