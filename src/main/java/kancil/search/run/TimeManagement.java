package kancil.search.run;

import kancil.board.Move;

/** Judges after each iteration how much of the soft time limit this move deserves. */
final class TimeManagement {
    /** By the number of iterations for which the best move has stood. */
    private static final double[] STABILITY_FACTORS = {1.46, 1.19, 1.08, 1.0, 0.94, 0.89, 0.85};

    private static final double EFFORT_BASE = 2.26;
    private static final double EFFORT_SLOPE = 1.73;
    private static final double FACTOR_PER_CENTIPAWN_LOST = 0.012;
    private static final double LEAST_TREND_FACTOR = 0.85;
    private static final double GREATEST_TREND_FACTOR = 1.45;

    /** Shallower iterations are too erratic to judge by. */
    private static final int TRUSTED_DEPTH = 5;

    private int bestMove = Move.NONE;
    private int stableIterations;
    private int recentScore;

    /** Returns the factor for the soft limit; {@code bestMoveShare} is the best move's part of all nodes. */
    double update(int depth, int move, int score, double bestMoveShare) {
        stableIterations = move == bestMove ? stableIterations + 1 : 0;
        bestMove = move;
        int lost = recentScore - score;
        recentScore = depth < TRUSTED_DEPTH ? score : (2 * recentScore + score) / 3;
        if (depth < TRUSTED_DEPTH) {
            return 1;
        }
        double stability = STABILITY_FACTORS[Math.min(stableIterations, STABILITY_FACTORS.length - 1)];
        // When the other moves are refuted cheaply, the choice is clear.
        double effort = EFFORT_BASE - EFFORT_SLOPE * bestMoveShare;
        double trend = 1 + FACTOR_PER_CENTIPAWN_LOST * lost;
        return stability * effort * Math.max(LEAST_TREND_FACTOR, Math.min(GREATEST_TREND_FACTOR, trend));
    }
}
