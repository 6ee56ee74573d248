package kancil.notation;

import kancil.board.Bitboards;
import kancil.board.Castling;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;

/** Reads the castling rights of a FEN: {@code KQkq}, the rooks' files as in Shredder-FEN, or X-FEN's mixture. */
final class CastlingField {
    private CastlingField() {}

    /** Returns the squares of the rooks that the field names, leaving out stale rights. */
    static long parse(String field, int[] pieces, Variant variant) {
        long rooks = 0;
        for (int index = 0; index < field.length(); index++) {
            char letter = field.charAt(index);
            int color = Character.isUpperCase(letter) ? Color.WHITE : Color.BLACK;
            char name = Character.toLowerCase(letter);
            if (name == 'k' || name == 'q') {
                rooks |= outermostRook(pieces, color, name == 'k', variant);
            } else if (name >= 'a' && name <= 'h') {
                rooks |= Bitboards.of(Square.relative(color, name - 'a'));
            } else if (name != '-') {
                throw new NotationException("the castling rights " + field + " hold the unknown letter " + letter);
            }
        }
        return rooks;
    }

    private static long outermostRook(int[] pieces, int color, boolean kingside, Variant variant) {
        int rook = Square.NONE;
        for (int step = 0; step < 8; step++) {
            int square = Square.relative(color, kingside ? Square.FILE_H - step : step);
            if (pieces[square] == Piece.of(color, Piece.ROOK) && rook == Square.NONE) {
                rook = square;
            } else if (pieces[square] == Piece.of(color, Piece.KING) && rook != Square.NONE) {
                return variant == Variant.CHESS960 || Castling.isStandard(square, rook) ? Bitboards.of(rook) : 0;
            } else if (pieces[square] == Piece.of(color, Piece.KING)) {
                break;
            }
        }
        return 0;
    }
}
