package kancil.search;

import java.util.Arrays;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Square;

/** How well each move has done elsewhere in the tree, which is the best guess at how it will do here. */
final class Histories {
    static final int LIMIT = 8192;

    private static final int PIECE_SQUARES = Piece.COUNT * Square.COUNT;
    private static final int FROM_TO = Square.COUNT * Square.COUNT;
    private static final int VICTIMS = 8;

    /** The row of answers to a pass, or to a move from before the search. */
    static final int NO_CONTINUATION = PIECE_SQUARES * PIECE_SQUARES;

    /** By side, by whether origin and target are attacked, and by the two squares. */
    private final short[] butterfly = new short[Color.COUNT * 4 * FROM_TO];

    /** By an earlier move's piece and target, and this move's. */
    private final short[] continuations = new short[NO_CONTINUATION + PIECE_SQUARES];

    /** By piece, target and victim. */
    private final short[] captures = new short[PIECE_SQUARES * VICTIMS];

    /** Moves a value by {@code bonus}, and by less as it nears the limit, so that recent results weigh most. */
    static void adjust(short[] table, int index, int bonus, int limit) {
        table[index] = (short) (table[index] + bonus - table[index] * Math.abs(bonus) / limit);
    }

    static int pieceSquare(int piece, int move) {
        return piece * Square.COUNT + Move.to(move);
    }

    /** Returns the row of answers to a move. */
    static int continuationOf(int piece, int move) {
        return move == Move.NONE ? NO_CONTINUATION : pieceSquare(piece, move) * PIECE_SQUARES;
    }

    static int butterflyIndex(int color, long threats, int move) {
        int fromThreatened = (int) (threats >>> Move.from(move)) & 1;
        int toThreatened = (int) (threats >>> Move.to(move)) & 1;
        return (4 * color + 2 * fromThreatened + toThreatened) * FROM_TO + Move.fromTo(move);
    }

    int butterfly(int index) {
        return butterfly[index];
    }

    int continuation(int row, int pieceSquare) {
        return continuations[row + pieceSquare];
    }

    int noisy(Board board, int move) {
        return captures[captureIndex(board, move)];
    }

    void adjustButterfly(int index, int bonus) {
        adjust(butterfly, index, bonus, LIMIT);
    }

    void adjustContinuation(int row, int pieceSquare, int bonus) {
        if (row != NO_CONTINUATION) {
            adjust(continuations, row + pieceSquare, bonus, LIMIT);
        }
    }

    void adjustNoisy(Board board, int move, int bonus) {
        adjust(captures, captureIndex(board, move), bonus, LIMIT);
    }

    void clear() {
        Arrays.fill(butterfly, (short) 0);
        Arrays.fill(continuations, (short) 0);
        Arrays.fill(captures, (short) 0);
    }

    private static int captureIndex(Board board, int move) {
        return pieceSquare(board.pieceAt(Move.from(move)), move) * VICTIMS + Piece.type(board.pieceAt(Move.to(move)));
    }
}
