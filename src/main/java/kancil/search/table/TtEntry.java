package kancil.search.table;

import kancil.board.Move;

/** What the table knows about a position, packed in one long so that no thread can see half of it. */
public final class TtEntry {
    /** No real entry is zero, since its depth is stored with an offset. */
    public static final long MISSING = 0;

    public static final int NO_BOUND = 0;
    public static final int LOWER = 1;
    public static final int UPPER = 2;
    public static final int EXACT = LOWER | UPPER;

    public static final int QUIESCENCE_DEPTH = 0;
    public static final int EVALUATION_DEPTH = -1;
    public static final int AGES = 32;

    private static final int DEPTH_OFFSET = 2;
    private static final int SCORE_SHIFT = 16;
    private static final int EVALUATION_SHIFT = 32;
    private static final int DEPTH_SHIFT = 48;
    private static final int BOUND_SHIFT = 56;
    private static final int PV_SHIFT = 58;
    private static final int AGE_SHIFT = 59;

    private TtEntry() {}

    public static long of(int move, int score, int evaluation, int depth, int bound, boolean ttPv) {
        return move
                | ((score & 0xffffL) << SCORE_SHIFT)
                | ((evaluation & 0xffffL) << EVALUATION_SHIFT)
                | ((long) (depth + DEPTH_OFFSET) << DEPTH_SHIFT)
                | ((long) bound << BOUND_SHIFT)
                | (ttPv ? 1L << PV_SHIFT : 0);
    }

    public static long ofEvaluation(int evaluation, boolean ttPv) {
        return of(Move.NONE, Value.NONE, evaluation, EVALUATION_DEPTH, NO_BOUND, ttPv);
    }

    public static long withAge(long entry, int age) {
        return (entry & ((1L << AGE_SHIFT) - 1)) | ((long) age << AGE_SHIFT);
    }

    public static long withMove(long entry, int move) {
        return (entry & ~0xffffL) | move;
    }

    /** Returns the entry with its move and evaluation, and a score that says nothing. */
    public static long withoutBound(long entry) {
        return entry & ~((long) EXACT << BOUND_SHIFT);
    }

    /** Returns the move, which a clash of keys can make any 16 bits. */
    public static int move(long entry) {
        return (char) entry;
    }

    /** Returns the score as seen from the root, or {@link Value#NONE}. */
    public static int score(long entry, int ply) {
        return bound(entry) == NO_BOUND ? Value.NONE : Value.fromTable((short) (entry >>> SCORE_SHIFT), ply);
    }

    /** Returns the evaluator's own score, or {@link Value#NONE}. */
    public static int evaluation(long entry) {
        return entry == MISSING ? Value.NONE : (short) (entry >>> EVALUATION_SHIFT);
    }

    public static int depth(long entry) {
        return ((int) (entry >>> DEPTH_SHIFT) & 0xff) - DEPTH_OFFSET;
    }

    public static int bound(long entry) {
        return (int) (entry >>> BOUND_SHIFT) & EXACT;
    }

    /** Tells whether the position has ever been on a principal variation. */
    public static boolean ttPv(long entry) {
        return (entry & (1L << PV_SHIFT)) != 0;
    }

    public static int age(long entry) {
        return (int) (entry >>> AGE_SHIFT);
    }

    /** Tells whether the true score lies on the same side of {@code threshold} as the entry's {@code score}. */
    public static boolean decides(long entry, int score, int threshold) {
        return (bound(entry) & (score >= threshold ? LOWER : UPPER)) != 0;
    }

    /** Tells whether the entry proves a mate, for either side. That holds at any depth. */
    public static boolean provesMate(long entry) {
        int score = (short) (entry >>> SCORE_SHIFT);
        return Value.isMate(score) && decides(entry, score, Value.DRAW);
    }
}
