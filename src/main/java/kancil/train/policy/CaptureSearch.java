package kancil.train.policy;

import kancil.board.Board;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.board.StaticExchange;
import kancil.eval.Evaluator;

/** Scores a position by playing out its winning captures and check evasions. It keeps nothing, so labels do not drift. */
final class CaptureSearch {
    private static final int DEEPEST = 6;

    private final Evaluator evaluator;
    private final int[][] moves = new int[DEEPEST][MoveGenerator.CAPACITY];

    CaptureSearch(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** Returns a move's score for its player, or a bound on it outside the window. */
    int scoreOf(Board board, int move, int alpha, int beta) {
        return after(board, move, 0, alpha, beta);
    }

    private int after(Board board, int move, int ply, int alpha, int beta) {
        board.make(move);
        int score = -search(board, ply, -beta, -alpha);
        board.unmake();
        return score;
    }

    private int search(Board board, int ply, int alpha, int beta) {
        boolean mustEvade = board.inCheck() && ply < DEEPEST;
        int best = mustEvade ? -Evaluator.LIMIT : evaluator.evaluate(board);
        if (best >= beta || ply == DEEPEST) {
            return best;
        }
        int count = mustEvade ? MoveGenerator.all(board, moves[ply], 0) : MoveGenerator.noisy(board, moves[ply], 0);
        for (int index = 0; index < count && best < beta; index++) {
            int move = moves[ply][index];
            if (mustEvade || (!Move.isUnderPromotion(move) && StaticExchange.atLeast(board, move, 1))) {
                best = Math.max(best, after(board, move, ply + 1, Math.max(alpha, best), beta));
            }
        }
        return best;
    }
}
