package kancil.notation;

import static kancil.notation.MoveException.Kind.AMBIGUOUS;
import static kancil.notation.MoveException.Kind.ILLEGAL;
import static kancil.notation.MoveException.Kind.MALFORMED;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Square;

/** Reads one move from its end backwards: marks, promotion, target, separator, origin, piece. */
final class SanReader {
    private static final String PIECE_LETTERS = "pnbrqk";
    private static final int ABSENT = -1;

    private final Board board;
    private final String text;

    // How much is still unread, and the last character of that in lower case.
    private int end;
    private char last;

    private SanReader(Board board, String text) {
        this.board = board;
        this.text = text;
        endAt(text.length());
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
        dropMarks();
        if (last == 'o' || last == '0') {
            return castlings();
        }
        int promotion = takePromotion();
        int target = takeTarget();
        boolean captures = take('x') || take(':');
        if (!captures) {
            take('-');
        }
        int rank = take('1', '8');
        int file = take('a', 'h');
        int type = takePiece();
        if (end > 0) {
            throw malformed();
        }
        long ranks = rank == ABSENT ? -1L : Bitboards.rank(rank);
        long files = file == ABSENT ? -1L : Bitboards.file(file);
        if (type != ABSENT && type != Piece.PAWN) {
            return matches(ours(type) & files & ranks, target, promotion);
        }
        if (file == ABSENT) {
            files = captures ? ~Bitboards.file(Square.file(target)) : Bitboards.file(Square.file(target));
        }
        boolean coordinates = type == ABSENT && file != ABSENT && rank != ABSENT;
        int[] moves = matches((coordinates ? board.ours() : ours(Piece.PAWN)) & files & ranks, target, promotion);
        if (type != ABSENT || file != 'b' - 'a') {
            return moves;
        }
        // The b that was taken for a file may be a bishop, except in plain coordinates.
        return coordinates && text.charAt(0) == 'b'
                ? moves
                : fileOrBishop(moves, matches(ours(Piece.BISHOP) & ranks, target, promotion), typed);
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

    private int[] matches(long origins, int target, int promotion) {
        return new MovePattern(origins, target, promotion).matches(board);
    }

    private int[] castlings() {
        int circles = 0;
        while (take('o') || take('0')) {
            circles++;
            if (!take('-')) {
                take('\u2013');
            }
        }
        if (end > 0 || circles < 2 || circles > 3) {
            throw malformed();
        }
        for (int move : board.legalMoves()) {
            if (Move.isCastling(move) && Castling.isKingside(move) == (circles == 2)) {
                return new int[] {move};
            }
        }
        return MovePattern.NO_MOVES;
    }

    private void dropMarks() {
        dropPunctuation();
        if (last == '.' || last == 'p') {
            for (String enPassant : List.of("e.p.", "e.p", "ep")) {
                if (text.regionMatches(true, end - enPassant.length(), enPassant, 0, enPassant.length())) {
                    endAt(end - enPassant.length());
                }
            }
            dropPunctuation();
        }
    }

    private void dropPunctuation() {
        while (last == '+' || last == '#' || last == '!' || last == '?' || last == ' ') {
            endAt(end - 1);
        }
    }

    private int takePromotion() {
        int type = takePiece();
        if (type == ABSENT) {
            return MovePattern.UNNAMED;
        }
        if (!take('=')) {
            take('/');
        }
        return type;
    }

    private int takePiece() {
        int type = last < 'a' ? ABSENT : PIECE_LETTERS.indexOf(last);
        if (type != ABSENT) {
            endAt(end - 1);
        }
        return type;
    }

    private int takeTarget() {
        int rank = take('1', '8');
        int file = take('a', 'h');
        if (rank == ABSENT || file == ABSENT) {
            throw malformed();
        }
        return Square.of(file, rank);
    }

    private boolean take(char wanted) {
        return take(wanted, wanted) != ABSENT;
    }

    // Drops the last character if it is in the range, and returns its place there.
    private int take(char lowest, char highest) {
        if (last < lowest || last > highest) {
            return ABSENT;
        }
        int index = last - lowest;
        endAt(end - 1);
        return index;
    }

    private void endAt(int length) {
        end = length;
        char character = length == 0 ? 0 : text.charAt(length - 1);
        last = character >= 'A' && character <= 'Z' ? (char) (character - 'A' + 'a') : character;
    }

    private long ours(int type) {
        return board.pieces(board.sideToMove(), type);
    }

    private MoveException malformed() {
        return new MoveException(MALFORMED, Excerpt.of(text) + " is not a move");
    }
}
