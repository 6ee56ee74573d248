package kancil.eval;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Piece;

/**
 * Leaves the elementary endings against a bare king to a specialist. A network learns that they are won, but not how: games are
 * adjudicated before the mate, and one certain win is labelled much like another.
 */
public record BareKingEvaluator(Evaluator general, Evaluator specialist) implements Evaluator {
    private static final int KINGS_AND_PAWN = 3;

    // With only pawns and minor pieces the task is still to promote, which the general evaluator knows better.
    private static boolean isElementary(Board board) {
        if (Bitboards.hasSeveral(board.ours()) && Bitboards.hasSeveral(board.theirs())) {
            return false;
        }
        return board.ofType(Piece.PAWN) == 0
                || board.orthogonalSliders() != 0
                || Long.bitCount(board.occupied()) == KINGS_AND_PAWN;
    }

    @Override
    public int evaluate(Board board) {
        return isElementary(board) ? specialist.evaluate(board) : general.evaluate(board);
    }
}
