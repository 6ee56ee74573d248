package kancil.train.datagen;

import kancil.board.Board;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.board.StaticExchange;

/** The search asks the evaluator only once checks and captures are played out, so only that is worth learning. */
final class Quiet {
    private static final int MORE_THAN_A_PAWN = 150;

    private final int[] captures = new int[MoveGenerator.CAPACITY];

    static boolean byBestMove(Board board, int bestMove) {
        return !board.inCheck() && !Move.isNoisy(bestMove);
    }

    /** Tells whether the side to move is out of check and has no piece to win. */
    boolean bySight(Board board) {
        if (board.inCheck()) {
            return false;
        }
        int count = MoveGenerator.noisy(board, captures, 0);
        for (int index = 0; index < count; index++) {
            if (StaticExchange.atLeast(board, captures[index], MORE_THAN_A_PAWN)) {
                return false;
            }
        }
        return true;
    }
}
