package kancil.xboard;

import java.util.Arrays;
import kancil.board.Bitboards;
import kancil.board.Castling;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Setup;
import kancil.board.Square;
import kancil.notation.Variant;

/** The position being built between {@code edit} and {@code .}. */
final class EditMode {
    private final int[] pieces = new int[Square.COUNT];
    private final int sideToMove;
    private int color = Color.WHITE;

    EditMode(Setup start) {
        Arrays.setAll(pieces, start::pieceAt);
        sideToMove = start.sideToMove();
    }

    /** Obeys a subcommand, or returns false if the word is none. */
    boolean obey(String word) {
        if (word.equals("#")) {
            Arrays.fill(pieces, Piece.NONE);
        } else if (word.equals("c")) {
            color = Color.opposite(color);
        } else if (word.matches("[PNBRQKx][a-h][1-8]")) {
            int named = Piece.fromLetter(word.charAt(0));
            pieces[Square.fromName(word.substring(1))] =
                    named == Piece.NONE ? Piece.NONE : Piece.of(color, Piece.type(named));
        } else {
            return false;
        }
        return true;
    }

    /** Returns the position, in which kings and rooks at home may castle. In Chess960 the whole back rank is home. */
    Setup result(Variant variant) {
        long rooks = 0;
        for (int side = 0; side < Color.COUNT; side++) {
            boolean kingAtHome = pieces[Square.relative(side, Square.FILE_E)] == Piece.of(side, Piece.KING);
            for (int file = 0; file < 8; file++) {
                int square = Square.relative(side, file);
                boolean standard = kingAtHome && Castling.isStandard(Square.relative(side, Square.FILE_E), square);
                if (pieces[square] == Piece.of(side, Piece.ROOK) && (standard || variant == Variant.CHESS960)) {
                    rooks |= Bitboards.of(square);
                }
            }
        }
        return new Setup(pieces, sideToMove, rooks, Square.NONE, 0, 1);
    }
}
