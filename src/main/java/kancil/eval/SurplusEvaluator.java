package kancil.eval;

import kancil.board.Board;

/**
 * Counts the material of an overwhelming lead. A network learns expected results, which are the same for a queen as for
 * a whole army, so its scores level off. It must already see a win, or this would count against a mating sacrifice.
 */
public record SurplusEvaluator(Evaluator network) implements Evaluator {
    private static final int WON_SCORE = 600;

    /** A queen and a minor piece. Up to here, networks keep count. */
    private static final int COUNTED_POINTS = 12;

    private static final int SCORE_PER_POINT = 50;

    @Override
    public int evaluate(Board board) {
        int score = network.evaluate(board);
        int room = Math.abs(score) - WON_SCORE;
        if (room <= 0) {
            return score;
        }
        int sign = Integer.signum(score);
        int surplus = Math.max(0, sign * Points.lead(board, board.sideToMove()) - COUNTED_POINTS);
        return sign * Math.min(LIMIT, Math.abs(score) + Math.min(room, SCORE_PER_POINT * surplus));
    }
}
