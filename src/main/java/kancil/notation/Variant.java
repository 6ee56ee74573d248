package kancil.notation;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Piece;

/** The rules are the same for both; they differ in how castling and its rights are spelled. */
public enum Variant {
    STANDARD,
    CHESS960;

    /** Returns {@link #CHESS960} if a castling right on this board has no place in standard chess. */
    public static Variant neededBy(Board board) {
        for (long rooks = board.castlingRooks(); rooks != 0; rooks = Bitboards.withoutFirst(rooks)) {
            int rook = Bitboards.first(rooks);
            if (!Castling.isStandard(board.kingSquare(Piece.color(board.pieceAt(rook))), rook)) {
                return CHESS960;
            }
        }
        return STANDARD;
    }
}
