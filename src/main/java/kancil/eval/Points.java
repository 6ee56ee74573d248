package kancil.eval;

import kancil.board.Board;
import kancil.board.Piece;

/** Material as players count it, in pawns. */
public final class Points {
    private Points() {}

    public static int lead(Board board, int color) {
        int points = 0;
        for (int type = Piece.PAWN; type < Piece.KING; type++) {
            points += Piece.points(type)
                    * (2 * Long.bitCount(board.pieces(color, type)) - Long.bitCount(board.ofType(type)));
        }
        return points;
    }
}
