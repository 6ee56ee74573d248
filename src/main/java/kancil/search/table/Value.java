package kancil.search.table;

import kancil.search.Limits;

/** The search's own scale: evaluations near zero, then tablebase wins, then mates, each counted from the root. */
public final class Value {
    public static final int MAX_PLY = Limits.MAX_DEPTH + 1;

    public static final int DRAW = 0;
    public static final int MATE = 32_000;
    public static final int INFINITE = MATE + 1;
    public static final int NONE = -MATE - 2;
    public static final int TABLEBASE_WIN = MATE - MAX_PLY - 1;

    private static final int SLOWEST_WIN = TABLEBASE_WIN - MAX_PLY;

    private Value() {}

    public static int mateIn(int ply) {
        return MATE - ply;
    }

    public static int matedIn(int ply) {
        return ply - MATE;
    }

    /** Returns the plies from where a mate score is counted to the mate. */
    public static int pliesToMate(int score) {
        return MATE - Math.abs(score);
    }

    public static boolean isMate(int score) {
        return Math.abs(score) > TABLEBASE_WIN;
    }

    public static boolean isWin(int score) {
        return score >= SLOWEST_WIN;
    }

    public static boolean isLoss(int score) {
        return score <= -SLOWEST_WIN;
    }

    /** Tells whether a score is proven, so that no margin may be added to it. */
    public static boolean isDecisive(int score) {
        return Math.abs(score) >= SLOWEST_WIN;
    }

    /** The table counts the distance to a win from the node, since another path may reach it at another ply. */
    public static int toTable(int score, int ply) {
        return score != NONE && isDecisive(score) ? score + Integer.signum(score) * ply : score;
    }

    public static int fromTable(int score, int ply) {
        if (score == NONE || !isDecisive(score)) {
            return score;
        }
        // A mate too far away to count stays a win, and no win becomes an evaluation.
        return Integer.signum(score) * Math.max(SLOWEST_WIN, Math.abs(score) - ply);
    }
}
