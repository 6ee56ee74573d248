package kancil.eval.endgame;

import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;

/**
 * The material of one mate table, with White as the attacker: the kings, a white officer, and at most one more man.
 *
 * <p>A table has an entry for each placement of the men, with the black king's square last.
 */
enum TableMaterial {
    KRK(Piece.ROOK, Piece.NONE),
    KBBK(Piece.BISHOP, Piece.of(Color.WHITE, Piece.BISHOP)),
    KBNK(Piece.BISHOP, Piece.of(Color.WHITE, Piece.KNIGHT)),
    /** With the rook off the board, this is also queen against king. */
    KQKR(Piece.QUEEN, Piece.of(Color.BLACK, Piece.ROOK));

    /** The white king's squares that are stored: the triangle a1-d1-d4, into which any other can be reflected. */
    static final long KING_SQUARES = 0x080c0e0fL;

    final int first;
    final int second;

    TableMaterial(int firstType, int second) {
        first = Piece.of(Color.WHITE, firstType);
        this.second = second;
    }

    String fileName() {
        return name() + ".dtm";
    }

    /** Returns the number of placements of the other men, for each square of the white king. */
    int placementsPerKing() {
        return Square.COUNT * (second == Piece.NONE ? 1 : Square.COUNT + 1);
    }

    /** Numbers a placement of the other men. The second one's square is {@link Square#NONE} if it is not there. */
    int placement(int firstSquare, int secondSquare) {
        return (Square.NONE - secondSquare) * Square.COUNT + firstSquare;
    }
}
