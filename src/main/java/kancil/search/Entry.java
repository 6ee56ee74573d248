package kancil.search;

import kancil.board.Move;

/** What the table knows about a position, packed in one long so that no thread can see half of it. */
final class Entry {
    /** No real entry is zero, since its depth is stored with an offset. */
    static final long MISSING = 0;

    static final int NO_BOUND = 0;
    static final int LOWER = 1;
    static final int UPPER = 2;
    static final int EXACT = LOWER | UPPER;

    static final int QUIESCENCE_DEPTH = 0;
    static final int EVALUATION_DEPTH = -1;
    static final int AGES = 32;

    private static final int DEPTH_OFFSET = 2;
    private static final int SCORE_SHIFT = 16;
    private static final int EVALUATION_SHIFT = 32;
    private static final int DEPTH_SHIFT = 48;
    private static final int BOUND_SHIFT = 56;
    private static final int PV_SHIFT = 58;
    private static final int AGE_SHIFT = 59;

    private Entry() {}

    static long of(int move, int score, int evaluation, int depth, int bound, boolean wasPv) {
        return move
                | ((score & 0xffffL) << SCORE_SHIFT)
                | ((evaluation & 0xffffL) << EVALUATION_SHIFT)
                | ((long) (depth + DEPTH_OFFSET) << DEPTH_SHIFT)
                | ((long) bound << BOUND_SHIFT)
                | (wasPv ? 1L << PV_SHIFT : 0);
    }

    static long ofEvaluation(int evaluation, boolean wasPv) {
        return of(Move.NONE, Scores.NONE, evaluation, EVALUATION_DEPTH, NO_BOUND, wasPv);
    }

    static long withAge(long entry, int age) {
        return entry | ((long) age << AGE_SHIFT);
    }

    static long withMove(long entry, int move) {
        return (entry & ~0xffffL) | move;
    }

    /** Returns the entry with its move and evaluation, and a score that says nothing. */
    static long withoutBound(long entry) {
        return entry & ~((long) EXACT << BOUND_SHIFT);
    }

    /** Returns the move, which a clash of keys can make any 16 bits. */
    static int move(long entry) {
        return (char) entry;
    }

    /** Returns the score as seen from the root, or {@link Scores#NONE}. */
    static int score(long entry, int ply) {
        return bound(entry) == NO_BOUND ? Scores.NONE : Scores.fromTable((short) (entry >>> SCORE_SHIFT), ply);
    }

    /** Returns the evaluator's own score, or {@link Scores#NONE}. */
    static int evaluation(long entry) {
        return entry == MISSING ? Scores.NONE : (short) (entry >>> EVALUATION_SHIFT);
    }

    static int depth(long entry) {
        return ((int) (entry >>> DEPTH_SHIFT) & 0xff) - DEPTH_OFFSET;
    }

    static int bound(long entry) {
        return (int) (entry >>> BOUND_SHIFT) & EXACT;
    }

    /** Tells whether the position has ever been on a principal variation. */
    static boolean wasPv(long entry) {
        return (entry & (1L << PV_SHIFT)) != 0;
    }

    static int age(long entry) {
        return (int) (entry >>> AGE_SHIFT);
    }

    /** Tells whether the true score lies on the same side of {@code threshold} as the entry's {@code score}. */
    static boolean decides(long entry, int score, int threshold) {
        return (bound(entry) & (score >= threshold ? LOWER : UPPER)) != 0;
    }
}
