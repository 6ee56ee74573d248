package kancil.board;

/**
 * Sliding attacks by perfect hashing: the blockers, times the square's magic number, leave a table index in the top
 * bits.
 */
final class Magics {
    // A square's four words lie together, so that a lookup reads one cache line before the table.
    private static final int MASK = 0;
    private static final int MULTIPLIER = 1;
    private static final int SHIFT = 2;
    private static final int OFFSET = 3;
    private static final int WORDS = 4;

    private static final int BISHOP_ENTRIES = 5_248;
    private static final int ROOK_ENTRIES = 102_400;

    private static final long[] ATTACKS = new long[BISHOP_ENTRIES + ROOK_ENTRIES];
    private static final long[] BISHOPS = fill(Slider.BISHOP, MagicNumbers.BISHOP, 0);
    private static final long[] ROOKS = fill(Slider.ROOK, MagicNumbers.ROOK, BISHOP_ENTRIES);

    private Magics() {}

    static long bishop(int square, long occupied) {
        return ATTACKS[index(BISHOPS, square, occupied)];
    }

    static long rook(int square, long occupied) {
        return ATTACKS[index(ROOKS, square, occupied)];
    }

    private static int index(long[] magics, int square, long occupied) {
        int at = (square & 63) * WORDS;
        long hash = (occupied & magics[at + MASK]) * magics[at + MULTIPLIER];
        return (int) ((hash >>> magics[at + SHIFT]) + magics[at + OFFSET]);
    }

    private static long[] fill(Slider slider, long[] multipliers, int firstOffset) {
        long[] magics = new long[Square.COUNT * WORDS];
        int offset = firstOffset;
        for (int square = 0; square < Square.COUNT; square++) {
            long mask = slider.blockerMask(square);
            magics[square * WORDS + MASK] = mask;
            magics[square * WORDS + MULTIPLIER] = multipliers[square];
            magics[square * WORDS + SHIFT] = 64L - Long.bitCount(mask);
            magics[square * WORDS + OFFSET] = offset;
            long blockers = 0;
            do {
                ATTACKS[index(magics, square, blockers)] = slider.attacks(square, blockers);
                blockers = (blockers - mask) & mask;
            } while (blockers != 0);
            offset += 1 << Long.bitCount(mask);
        }
        return magics;
    }
}
