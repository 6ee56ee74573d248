package kancil.board;

/** Sets of squares in a long: bit 0 is a1 and bit 63 is h8. */
public final class Bitboards {
    public static final long FILE_A = 0x0101010101010101L;
    public static final long FILE_H = FILE_A << 7;
    public static final long RANK_1 = 0xffL;
    public static final long RANK_8 = RANK_1 << 56;
    public static final long LIGHT_SQUARES = 0x55aa55aa55aa55aaL;

    private Bitboards() {}

    public static long of(int square) {
        return 1L << square;
    }

    public static long file(int file) {
        return FILE_A << file;
    }

    public static long rank(int rank) {
        return RANK_1 << (8 * rank);
    }

    /** Returns a rank counted from the back rank of {@code color}. */
    public static long relativeRank(int color, int rank) {
        return rank(rank ^ (7 * color));
    }

    public static boolean contains(long squares, int square) {
        return (squares & of(square)) != 0;
    }

    /** Returns the lowest square of the set, or {@link Square#NONE}. */
    public static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }

    /** Returns the highest square of a set that is not empty. */
    public static int last(long squares) {
        return 63 - Long.numberOfLeadingZeros(squares);
    }

    public static long withoutFirst(long squares) {
        return squares & (squares - 1);
    }

    public static boolean hasSeveral(long squares) {
        return withoutFirst(squares) != 0;
    }

    /** Moves every square one pawn step forward. */
    public static long forward(int color, long squares) {
        return color == Color.WHITE ? squares << 8 : squares >>> 8;
    }

    /** Moves every square toward the h-file. */
    public static long east(long squares) {
        return (squares & ~FILE_H) << 1;
    }

    /** Moves every square toward the a-file. */
    public static long west(long squares) {
        return (squares & ~FILE_A) >>> 1;
    }
}
