package kancil.uci;

import java.util.Arrays;
import kancil.board.Board;
import kancil.board.MoveGenerator;
import kancil.io.Words;
import kancil.notation.CoordinateMoves;
import kancil.notation.Excerpt;
import kancil.notation.Fen;
import kancil.notation.MoveException;
import kancil.notation.Variant;

/** Reads the words after {@code position}. */
final class PositionCommand {
    static final String NULL_MOVE = "0000";

    private PositionCommand() {}

    /**
     * Returns the position with its history.
     *
     * @throws IllegalArgumentException with the reason, if it cannot be played
     */
    static Board parse(Words words, Variant variant) {
        String kind = words.next();
        String fen = words.until("moves");
        Board board;
        if (kind.equals("fen")) {
            board = Fen.parse(fen, variant);
        } else if (kind.equals("startpos") && fen.isEmpty()) {
            board = Board.standard();
        } else {
            throw new IllegalArgumentException("the form is: position (startpos | fen FEN) [moves MOVE...]");
        }
        // A GUI sends the whole game at every move, so a buffer for each ply would be half of all garbage.
        int[] buffer = new int[MoveGenerator.CAPACITY];
        while (words.hasNext()) {
            play(board, words.next(), buffer);
        }
        return board;
    }

    private static void play(Board board, String move, int[] buffer) {
        if (move.equals(NULL_MOVE) && !board.inCheck()) {
            board.pass();
            return;
        }
        try {
            board.make(CoordinateMoves.parse(Arrays.copyOf(buffer, MoveGenerator.all(board, buffer, 0)), move));
        } catch (MoveException refused) {
            throw new IllegalArgumentException(
                    "move " + (board.ply() + 1) + " of the list, " + Excerpt.of(move) + ", is not legal", refused);
        }
    }
}
