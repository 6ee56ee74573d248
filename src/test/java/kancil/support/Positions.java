package kancil.support;

import java.util.Arrays;
import java.util.Random;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.IllegalPositionException;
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

    /** Puts men such as {@code KQkr} on random squares, with the side in capitals to move, as either colour. */
    public static Board scattered(String men, Random random) {
        while (true) {
            int[] pieces = new int[Square.COUNT];
            Arrays.fill(pieces, Piece.NONE);
            int[] squares =
                    random.ints(0, Square.COUNT).distinct().limit(men.length()).toArray();
            for (int man = 0; man < squares.length; man++) {
                pieces[squares[man]] = Piece.fromLetter(men.charAt(man));
            }
            Setup setup = new Setup(pieces, Color.WHITE, 0, Square.NONE, 0, 1);
            try {
                return random.nextBoolean() ? Board.of(setup) : colorFlipped(setup);
            } catch (IllegalPositionException impossible) {
                // Another draw will do.
            }
        }
    }
}
