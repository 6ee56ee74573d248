package kancil.eval.classical;

/**
 * What the evaluation counts in one position, apart from what it is worth: the input of the tuner. Each {@link Sum} is
 * a run of entries, and each entry a weight's index and how often it counts.
 */
@SuppressWarnings("EnumOrdinal") // The ordinals only lay out an array in memory.
public final class FeatureCounts {
    /** The sums of weights that the {@link Formula} combines. */
    public enum Sum {
        /** White's less Black's. */
        BONUS,
        WHITE_DANGER,
        BLACK_DANGER,
        /** Applies if White leads. Without an entry the scale is full. */
        WHITE_SCALE,
        BLACK_SCALE
    }

    /** The places before the first entry, which hold where each sum starts and where the last one ends. */
    static final int HEADER = Sum.values().length + 1;

    // One array for all, since the tuner keeps millions of these and reads them in random order.
    private final int[] words;
    private final int phase;

    FeatureCounts(int[] words, int phase) {
        this.words = words;
        this.phase = phase;
    }

    static int entry(int index, int count) {
        return (count << Character.SIZE) | index;
    }

    /** Returns how much the middlegame weights count, out of {@link Formula#FULL_PHASE}. */
    public int phase() {
        return phase;
    }

    public int start(Sum sum) {
        return words[sum.ordinal()];
    }

    public int end(Sum sum) {
        return words[sum.ordinal() + 1];
    }

    public int index(int entry) {
        return (char) words[entry];
    }

    public int count(int entry) {
        return words[entry] >> Character.SIZE;
    }
}
