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
    private static final int[] NO_MOVES = {};

    private final Board board;
    private final String text;
    private int end;

    private SanReader(Board board, String text) {
        this.board = board;
        this.text = text;
        end = text.length();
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
        if (end > 0 && "oO0".indexOf(text.charAt(0)) >= 0) {
            return castlings();
        }
        int promotion = takePromotion();
        int target = takeTarget();
        boolean captures = take("x:") != ABSENT;
        if (!captures) {
            take("-");
        }
        int rank = take('1', '8');
        int file = take('a', 'h');
        int type = take(PIECE_LETTERS);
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
        return origins == 0 ? NO_MOVES : new MovePattern(origins, target, promotion).matches(board);
    }

    private int[] castlings() {
        int circles = 0;
        while (take("o0") != ABSENT) {
            circles++;
            take("-\u2013");
        }
        if (end > 0 || circles < 2 || circles > 3) {
            throw malformed();
        }
        for (int move : board.legalMoves()) {
            if (Move.isCastling(move) && Castling.isKingside(move) == (circles == 2)) {
                return new int[] {move};
            }
        }
        return NO_MOVES;
    }

    private void dropMarks() {
        dropPunctuation();
        if (end > 0 && ".p".indexOf(last()) >= 0) {
            for (String enPassant : List.of("e.p.", "e.p", "ep")) {
                if (text.regionMatches(true, end - enPassant.length(), enPassant, 0, enPassant.length())) {
                    end -= enPassant.length();
                }
            }
            dropPunctuation();
        }
    }

    private void dropPunctuation() {
        while (end > 0 && "+#!? ".indexOf(last()) >= 0) {
            end--;
        }
    }

    private int takePromotion() {
        int type = take(PIECE_LETTERS);
        if (type == ABSENT) {
            return MovePattern.UNNAMED;
        }
        take("=/");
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

    // Both drop the last character if it is among those given, and return its place among them.
    private int take(String choices) {
        int index = end == 0 ? ABSENT : choices.indexOf(last());
        end -= index == ABSENT ? 0 : 1;
        return index;
    }

    private int take(char lowest, char highest) {
        if (end == 0 || last() < lowest || last() > highest) {
            return ABSENT;
        }
        int index = last() - lowest;
        end--;
        return index;
    }

    private char last() {
        return Character.toLowerCase(text.charAt(end - 1));
    }

    private long ours(int type) {
        return board.pieces(board.sideToMove(), type);
    }

    private MoveException malformed() {
        return new MoveException(MALFORMED, Excerpt.of(text) + " is not a move");
    }
}
