package kancil.eval;

import kancil.board.Bitboards;
import kancil.board.Board;

/**
 * Leaves positions with a bare king to a specialist. A network learns that they are won, but not how: games are
 * adjudicated before the mate, and one certain win is labelled much like another.
 */
public record BareKingEvaluator(Evaluator general, Evaluator specialist) implements Evaluator {
    private static boolean hasBareKing(Board board) {
        return !Bitboards.hasSeveral(board.ours()) || !Bitboards.hasSeveral(board.theirs());
    }

    @Override
    public int evaluate(Board board) {
        return hasBareKing(board) ? specialist.evaluate(board) : general.evaluate(board);
    }
}
