package kancil.support;

import kancil.board.Board;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;

/** Positions for tests, from a FEN and moves. */
public final class Positions {
    private Positions() {}

    /** Plays moves in coordinates, separated by spaces. */
    public static Board after(String fen, String moves) {
        Board board = Fen.parse(fen);
        for (String move : moves.split(" ")) {
            board.make(CoordinateMoves.parse(board, move));
        }
        return board;
    }
}
