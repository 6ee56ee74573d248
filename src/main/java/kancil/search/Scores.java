package kancil.search;

/** Scores inside the search: evaluations near zero, then tablebase wins, then mates, each counted from the root. */
final class Scores {
    static final int MAX_PLY = 200;

    static final int DRAW = 0;
    static final int MATE = 32_000;
    static final int INFINITE = MATE + 1;
    static final int NONE = -MATE - 2;
    static final int TABLEBASE_WIN = MATE - MAX_PLY - 1;

    private static final int SLOWEST_WIN = TABLEBASE_WIN - MAX_PLY;

    private Scores() {}

    static int mateIn(int ply) {
        return MATE - ply;
    }

    static int matedIn(int ply) {
        return ply - MATE;
    }

    static boolean isMate(int score) {
        return Math.abs(score) > TABLEBASE_WIN;
    }

    static boolean isWin(int score) {
        return score >= SLOWEST_WIN;
    }

    static boolean isLoss(int score) {
        return score <= -SLOWEST_WIN;
    }

    /** Tells whether a score is proven, so that no margin may be added to it. */
    static boolean isDecisive(int score) {
        return Math.abs(score) >= SLOWEST_WIN;
    }

    /** The table counts the distance to a win from the node, since another path may reach it at another ply. */
    static int toTable(int score, int ply) {
        return score != NONE && isDecisive(score) ? score + Integer.signum(score) * ply : score;
    }

    static int fromTable(int score, int ply) {
        if (score == NONE || !isDecisive(score)) {
            return score;
        }
        // A mate too far away to count stays a win, and no win becomes an evaluation.
        return Integer.signum(score) * Math.max(SLOWEST_WIN, Math.abs(score) - ply);
    }
}
