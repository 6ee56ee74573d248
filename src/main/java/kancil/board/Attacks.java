package kancil.board;

import static kancil.board.Bitboards.east;
import static kancil.board.Bitboards.west;

/**
 * The squares that pieces attack, and the lines between squares. Indices are masked with 63 because that lets the JIT
 * drop the bounds check.
 */
public final class Attacks {
    private static final long[] KNIGHT = new long[Square.COUNT];
    private static final long[] KING = new long[Square.COUNT];
    private static final long[] DIAGONALS = new long[Square.COUNT];
    private static final long[] ORTHOGONALS = new long[Square.COUNT];
    private static final long[] ON_EMPTY_BOARD = new long[Piece.COUNT * Square.COUNT];
    private static final long[] BETWEEN = new long[Square.COUNT * Square.COUNT];
    private static final long[] LINE = new long[Square.COUNT * Square.COUNT];

    static {
        for (int square = 0; square < Square.COUNT; square++) {
            long self = Bitboards.of(square);
            long beside = east(self) | west(self);
            long twoAside = east(east(self)) | west(west(self));
            KNIGHT[square] = (beside << 16) | (beside >>> 16) | (twoAside << 8) | (twoAside >>> 8);
            KING[square] = beside | ((beside | self) << 8) | ((beside | self) >>> 8);
            DIAGONALS[square] = Slider.BISHOP.attacks(square, 0);
            ORTHOGONALS[square] = Slider.ROOK.attacks(square, 0);
            for (int piece = 0; piece < Piece.COUNT; piece++) {
                ON_EMPTY_BOARD[piece * Square.COUNT + square] = of(piece, square, 0);
            }
            fillLines(Slider.BISHOP, square);
            fillLines(Slider.ROOK, square);
        }
    }

    private Attacks() {}

    /** Returns every square that a set of pawns attacks. */
    public static long pawns(int color, long pawns) {
        return Bitboards.forward(color, east(pawns) | west(pawns));
    }

    public static long pawn(int color, int square) {
        return pawns(color, Bitboards.of(square));
    }

    public static long knight(int square) {
        return KNIGHT[square & 63];
    }

    public static long bishop(int square, long occupied) {
        return Magics.bishop(square, occupied);
    }

    public static long rook(int square, long occupied) {
        return Magics.rook(square, occupied);
    }

    public static long queen(int square, long occupied) {
        return bishop(square, occupied) | rook(square, occupied);
    }

    public static long king(int square) {
        return KING[square & 63];
    }

    /** Returns the attacks of any piece; an empty square attacks nothing. */
    public static long of(int piece, int square, long occupied) {
        return switch (Piece.type(piece)) {
            case Piece.PAWN -> pawn(Piece.color(piece), square);
            case Piece.KNIGHT -> knight(square);
            case Piece.BISHOP -> bishop(square, occupied);
            case Piece.ROOK -> rook(square, occupied);
            case Piece.QUEEN -> queen(square, occupied);
            case Piece.KING -> king(square);
            default -> 0;
        };
    }

    /** Unlike {@link #of}, this has no branch on the kind of piece. */
    static long onEmptyBoard(int piece, int square) {
        return ON_EMPTY_BOARD[piece * Square.COUNT + square];
    }

    /** Returns a bishop's attacks on an empty board. */
    public static long diagonals(int square) {
        return DIAGONALS[square & 63];
    }

    /** Returns a rook's attacks on an empty board. */
    public static long orthogonals(int square) {
        return ORTHOGONALS[square & 63];
    }

    /** Returns the squares strictly between two on a rank, file or diagonal, and none for other pairs. */
    public static long between(int first, int second) {
        return BETWEEN[pair(first, second)];
    }

    /** Returns the whole rank, file or diagonal through two squares, and none if they share no line. */
    public static long line(int first, int second) {
        return LINE[pair(first, second)];
    }

    private static int pair(int first, int second) {
        return ((first << 6) | second) & 4095;
    }

    private static void fillLines(Slider slider, int from) {
        long reach = slider.attacks(from, 0);
        for (long targets = reach; targets != 0; targets = Bitboards.withoutFirst(targets)) {
            int to = Bitboards.first(targets);
            long ends = Bitboards.of(from) | Bitboards.of(to);
            BETWEEN[pair(from, to)] = slider.attacks(from, ends) & slider.attacks(to, ends);
            LINE[pair(from, to)] = (reach & slider.attacks(to, 0)) | ends;
        }
    }
}
