package kancil.bench;

import kancil.board.Board;
import kancil.engine.Bench;

/** Goes round all legal moves of all bench positions. */
final class Tour {
    private final Board[] boards = Bench.positions().toArray(Board[]::new);
    private final int[][] moves =
            Bench.positions().stream().map(Board::legalMoves).toArray(int[][]::new);
    private int position;
    private int move;

    boolean isAtFirstMove() {
        return move == 1;
    }

    /** Makes the next move and returns its board, on which the caller unmakes it. */
    Board makeNext() {
        if (move == moves[position].length) {
            move = 0;
            position = (position + 1) % boards.length;
        }
        boards[position].make(moves[position][move++]);
        return boards[position];
    }
}
