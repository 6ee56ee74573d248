package kancil.notation;

import static kancil.notation.MoveException.Kind.AMBIGUOUS;
import static kancil.notation.MoveException.Kind.ILLEGAL;
import static kancil.notation.WrittenMove.ABSENT;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.notation.WrittenMove.Castles;
import kancil.notation.WrittenMove.Step;

/** Finds the legal moves that a text may mean. */
final class SanReader {
    private final Board board;
    private final String text;

    private SanReader(Board board, String text) {
        this.board = board;
        this.text = text;
    }

    /** {@code typed} lets a capital B stand for the b-file even among small letters. */
    static int read(Board board, String text, boolean typed) {
        int[] moves = new SanReader(board, text).matches(typed);
        if (moves.length == 1) {
            return moves[0];
        }
        if (moves.length == 0) {
            throw new MoveException(ILLEGAL, text + " is not a legal move");
        }
        String readings = Arrays.stream(moves)
                .mapToObj(move -> San.format(board, move))
                .sorted()
                .collect(Collectors.joining(" or "));
        throw new MoveException(AMBIGUOUS, text + " is ambiguous: " + readings);
    }

    private int[] matches(boolean typed) {
        WrittenMove written = WrittenMove.of(text);
        if (!(written instanceof Step step)) {
            return castlings(((Castles) written).kingside());
        }
        int[] moves = matches(step);
        // The b that was taken for a file may be a bishop, except in plain coordinates.
        boolean isPlain = step.byBishop().type() == step.type() || (step.isCoordinates() && text.charAt(0) == 'b');
        return isPlain ? moves : fileOrBishop(moves, matches(step.byBishop()), typed);
    }

    private int[] fileOrBishop(int[] fromFile, int[] byBishop, boolean typed) {
        if (text.charAt(0) == 'b') {
            return fromFile.length > 0 ? fromFile : byBishop;
        }
        if (text.equals(text.toUpperCase(Locale.ROOT))) {
            return IntStream.concat(Arrays.stream(fromFile), Arrays.stream(byBishop))
                    .distinct()
                    .toArray();
        }
        return byBishop.length > 0 || !typed ? byBishop : fromFile;
    }

    private int[] matches(Step step) {
        int type = step.type() == ABSENT ? Piece.PAWN : step.type();
        long pieces = step.isCoordinates() ? board.ours() : board.pieces(board.sideToMove(), type);
        long origins = pieces & (type == Piece.PAWN ? step.pawnOrigins() : step.origins());
        return new MovePattern(origins, step.target(), step.promotion()).matches(board);
    }

    private int[] castlings(boolean kingside) {
        return Arrays.stream(board.legalMoves())
                .filter(move -> Move.isCastling(move) && Castling.isKingside(move) == kingside)
                .toArray();
    }
}
