package kancil.eval.endgame;

import kancil.board.Board;
import kancil.board.Color;
import kancil.eval.Evaluator;

/** Calls a position drawn when the leader faces a fortress. */
public final class FortressEvaluator implements Evaluator {
    private final Evaluator general;
    private final Fortresses fortresses = new Fortresses();

    public FortressEvaluator(Evaluator general) {
        this.general = general;
    }

    @Override
    public int evaluate(Board board) {
        int score = general.evaluate(board);
        int leader = score > 0 ? board.sideToMove() : Color.opposite(board.sideToMove());
        return fortresses.holdsAgainst(board, leader) || PawnWall.stops(board, leader) ? KNOWN_DRAW : score;
    }
}
