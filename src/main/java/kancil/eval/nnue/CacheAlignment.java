package kancil.eval.nnue;

/**
 * Arrays whose data begins at a cache line, so that no vector straddles two. Java promises no alignment, but the default
 * collector puts an array of half a region or more at the start of one. Under another collector these are merely long.
 */
public final class CacheAlignment {
    /** With the array's 16-byte header, this many spare bytes fill a line. */
    public static final int PADDING_BYTES = 48;

    private static final int REGIONS = 2048;
    private static final long SMALLEST_REGION = 1 << 20;
    private static final long LARGEST_REGION = 32 << 20;

    private CacheAlignment() {}

    /** Returns the length for an array that is to hold the padding and then so many elements. */
    public static int length(int elements, int elementBytes) {
        long region = 2 * Long.highestOneBit(Runtime.getRuntime().maxMemory() / REGIONS - 1);
        long leastBytes = Math.max(SMALLEST_REGION, Math.min(LARGEST_REGION, region)) / 2;
        return (int) Math.max(leastBytes / elementBytes, PADDING_BYTES / elementBytes + elements);
    }
}
