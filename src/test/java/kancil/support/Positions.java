package kancil.support;

import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Setup;
import kancil.board.Square;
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

    /** Returns the same position with the colours exchanged and the ranks reversed. */
    public static Board colorFlipped(Setup setup) {
        int[] pieces = new int[Square.COUNT];
        for (int square = 0; square < Square.COUNT; square++) {
            int piece = setup.pieceAt(Square.relative(Color.BLACK, square));
            pieces[square] =
                    piece == Piece.NONE ? piece : Piece.of(Color.opposite(Piece.color(piece)), Piece.type(piece));
        }
        int passed = setup.enPassantSquare();
        return Board.of(new Setup(
                pieces,
                Color.opposite(setup.sideToMove()),
                Long.reverseBytes(setup.castlingRooks()),
                passed == Square.NONE ? Square.NONE : Square.relative(Color.BLACK, passed),
                setup.halfmoveClock(),
                setup.fullmoveNumber()));
    }
}
