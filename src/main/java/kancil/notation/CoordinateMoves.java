package kancil.notation;

import java.util.Locale;
import java.util.regex.Pattern;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Square;

/** Moves as UCI writes them: {@code e2e4}, {@code e7e8q}, and castling as {@code e1g1} or, in Chess960, {@code e1h1}. */
public final class CoordinateMoves {
    private static final Pattern FORM = Pattern.compile("([a-h][1-8]){2}[nbrq]?");

    private CoordinateMoves() {}

    /** Writes a move; {@link Move#NONE} is {@code 0000}. */
    public static String format(int move, Variant variant) {
        return Move.name(move, variant == Variant.CHESS960);
    }

    /**
     * Reads a legal move in either spelling of castling. They cannot clash: from e1 a king has no other way to g1 or
     * c1.
     *
     * @throws MoveException if the text is malformed or the move illegal
     */
    public static int parse(Board board, String text) {
        return parse(board.legalMoves(), text);
    }

    /** Reads one of a position's legal moves, for callers that read many. */
    public static int parse(int[] legalMoves, String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (lower.length() == 4 || lower.length() == 5) {
            int from = Square.fromName(lower.substring(0, 2));
            int to = Square.fromName(lower.substring(2, 4));
            for (int move : legalMoves) {
                if (Move.from(move) == from
                        && (Move.to(move) == to || Castling.standardTarget(move) == to)
                        && namesPromotion(lower, move)) {
                    return move;
                }
            }
        }
        throw FORM.matcher(lower).matches()
                ? new MoveException(MoveException.Kind.ILLEGAL, text + " is not a legal move")
                : new MoveException(MoveException.Kind.MALFORMED, text + " is not a move in coordinates");
    }

    private static boolean namesPromotion(String text, int move) {
        return text.length() == 4
                ? !Move.isPromotion(move)
                : Move.isPromotion(move) && Piece.type(Piece.fromLetter(text.charAt(4))) == Move.promotionType(move);
    }
}
