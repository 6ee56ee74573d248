package kancil.notation;

import java.util.Arrays;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.FenWriter;
import kancil.board.Piece;
import kancil.board.Setup;
import kancil.board.Square;

/** Forsyth-Edwards Notation, with its Chess960 forms X-FEN and Shredder-FEN. */
public final class Fen {
    public static final String STANDARD = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    private static final int FIELDS = 6;
    private static final int MAX_LENGTH = 1000;
    private static final int MAX_COUNTER = 1_000_000;

    private Fen() {}

    /** Reads a position of standard chess. */
    public static Board parse(String fen) {
        return parse(fen, Variant.STANDARD);
    }

    /**
     * Reads a position. The fields after the side to move may be missing. In Chess960 {@code KQkq} name the outermost
     * rooks; in standard chess they count only with king and rook at home. File letters always name those rooks.
     *
     * @throws NotationException if the text is not a FEN
     * @throws kancil.board.IllegalPositionException if the position cannot be played
     */
    public static Board parse(String fen, Variant variant) {
        if (fen.length() > MAX_LENGTH) {
            throw new NotationException("a FEN has at most " + MAX_LENGTH + " characters");
        }
        String[] fields = fen.strip().split("\\s+", -1);
        if (fields.length < 2 || fields.length > FIELDS) {
            throw new NotationException("a FEN has from 2 to 6 fields, not " + (fen.isBlank() ? 0 : fields.length));
        }
        int[] pieces = parsePieces(fields[0]);
        return Board.of(new Setup(
                pieces,
                parseSide(fields[1]),
                fields.length > 2 ? CastlingField.parse(fields[2], pieces, variant) : 0,
                fields.length > 3 ? parseEnPassant(fields[3]) : Square.NONE,
                fields.length > 4 ? parseCounter(fields[4], "halfmove clock") : 0,
                fields.length > 5 ? Math.max(1, parseCounter(fields[5], "move number")) : 1));
    }

    /** Writes X-FEN, which for standard chess is plain FEN. An en-passant square appears only if a capture is legal. */
    public static String format(Board board) {
        return FenWriter.sixFields(board, false);
    }

    /** Writes Shredder-FEN, with the castling rooks' files. */
    public static String formatShredder(Board board) {
        return FenWriter.sixFields(board, true);
    }

    /** Writes the first four fields, as EPD has them; for Chess960 with the castling rooks' files. */
    public static String formatWithoutCounters(Board board, Variant variant) {
        return FenWriter.fourFields(board, variant == Variant.CHESS960);
    }

    private static int[] parsePieces(String field) {
        String[] ranks = field.split("/", -1);
        if (ranks.length != 8) {
            throw new NotationException("a FEN has 8 ranks, not " + ranks.length);
        }
        int[] pieces = new int[Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        for (int rank = 0; rank < 8; rank++) {
            parseRank(ranks[7 - rank], rank, pieces);
        }
        return pieces;
    }

    private static void parseRank(String text, int rank, int[] pieces) {
        int file = 0;
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter >= '1' && letter <= '9') {
                file += letter - '0';
            } else if (Piece.fromLetter(letter) == Piece.NONE) {
                throw new NotationException("rank " + (rank + 1) + " holds the unknown piece " + letter);
            } else if (file++ < 8) {
                pieces[Square.of(file - 1, rank)] = Piece.fromLetter(letter);
            }
        }
        if (file != 8) {
            throw new NotationException("rank " + (rank + 1) + " has " + file + " squares, not 8");
        }
    }

    private static int parseSide(String field) {
        return switch (field) {
            case "w", "W" -> Color.WHITE;
            case "b", "B" -> Color.BLACK;
            default -> throw new NotationException("the side to move must be w or b, not " + field);
        };
    }

    private static int parseEnPassant(String field) {
        int square = Square.fromName(field);
        if (square == Square.NONE && !field.equals("-")) {
            throw new NotationException("the en-passant field must be a square or -, not " + field);
        }
        return square;
    }

    private static int parseCounter(String field, String name) {
        if (field.equals("-")) {
            return 0;
        }
        if (!field.matches("[0-9]{1,7}") || Integer.parseInt(field) > MAX_COUNTER) {
            throw new NotationException("the " + name + " must be from 0 to " + MAX_COUNTER + ", not " + field);
        }
        return Integer.parseInt(field);
    }
}
