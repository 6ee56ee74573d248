package kancil.search.order;

import java.util.Arrays;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.search.table.Value;

/** How well each move has done elsewhere in the tree, which is the best guess at how it will do here. */
public final class History {
    private static final int LIMIT = 8192;

    private static final int PIECE_SQUARES = Piece.COUNT * Square.COUNT;
    private static final int FROM_TO = Square.COUNT * Square.COUNT;
    private static final int VICTIMS = 8;

    /** The row of answers to a pass, or to a move from before the search. */
    private static final int NO_CONTINUATION = PIECE_SQUARES * PIECE_SQUARES;

    /** How many plies above the root can be looked back to. */
    private static final int ANCESTORS = 4;

    private static final int KEPT_PERCENT = 50;

    /** A move's own record rests on more trials than its record as an answer, and so counts for more. */
    private static final int BUTTERFLY_EIGHTHS = 11;

    /** By side, by whether origin and target are attacked, and by the two squares. */
    private final short[] butterfly = new short[Color.COUNT * 4 * FROM_TO];

    /** By an earlier move's piece and target, and this move's. */
    private final short[] continuations = new short[NO_CONTINUATION + PIECE_SQUARES];

    /** By piece, target and victim. */
    private final short[] captures = new short[PIECE_SQUARES * VICTIMS];

    /** For each ply of the path, the row of answers to the move that led there. */
    private final int[] rows = new int[ANCESTORS + Value.MAX_PLY + 1];

    public History() {
        Arrays.fill(rows, NO_CONTINUATION);
    }

    /** Moves a value by {@code bonus}, and by less as it nears the limit, so that recent results weigh most. */
    static void adjust(short[] table, int index, int bonus, int limit) {
        table[index] = (short) (table[index] + bonus - table[index] * Math.abs(bonus) / limit);
    }

    public static int pieceSquare(int piece, int move) {
        return piece * Square.COUNT + Move.to(move);
    }

    public static int butterflyIndex(int color, long threats, int move) {
        int fromThreatened = (int) (threats >>> Move.from(move)) & 1;
        int toThreatened = (int) (threats >>> Move.to(move)) & 1;
        return (4 * color + 2 * fromThreatened + toThreatened) * FROM_TO + Move.fromTo(move);
    }

    /** Notes the move that leads to a ply of the path, or {@link Move#NONE} for a pass. */
    public void follow(int ply, int piece, int move) {
        rows[ANCESTORS + ply] = move == Move.NONE ? NO_CONTINUATION : pieceSquare(piece, move) * PIECE_SQUARES;
    }

    /** Returns how well a move has done, by itself and in answer to the last two moves. */
    public int of(Board board, int ply, int move) {
        if (Move.isNoisy(move)) {
            return noisy(board, move);
        }
        int pieceSquare = pieceSquare(board.pieceAt(Move.from(move)), move);
        return butterfly(butterflyIndex(board.sideToMove(), board.threats(), move)) * BUTTERFLY_EIGHTHS / 8
                + continuation(row(ply), pieceSquare)
                + continuation(row(ply - 1), pieceSquare);
    }

    int butterfly(int index) {
        return butterfly[index];
    }

    /** Returns where the answers to the move that led to a ply are kept. */
    int row(int ply) {
        return rows[ANCESTORS + ply];
    }

    int continuation(int row, int pieceSquare) {
        return continuations[row + pieceSquare];
    }

    int noisy(Board board, int move) {
        return captures[captureIndex(board, move)];
    }

    public void adjustButterfly(int index, int bonus) {
        adjust(butterfly, index, bonus, LIMIT);
    }

    public void adjustQuiet(Board board, int ply, int move, int bonus) {
        adjustButterfly(butterflyIndex(board.sideToMove(), board.threats(), move), bonus);
        adjustContinuations(ply, pieceSquare(board.pieceAt(Move.from(move)), move), bonus);
    }

    /** Adjusts a move from a ply as the answer to the moves one, two and four plies before it. */
    public void adjustContinuations(int ply, int pieceSquare, int bonus) {
        adjustContinuation(row(ply), pieceSquare, bonus);
        adjustContinuation(row(ply - 1), pieceSquare, bonus);
        adjustContinuation(row(ply - 3), pieceSquare, bonus / 2);
    }

    public void adjustNoisy(Board board, int move, int bonus) {
        adjust(captures, captureIndex(board, move), bonus, LIMIT);
    }

    /** Fades what earlier searches learnt of moves by themselves, since the position has moved on. */
    public void age() {
        for (int index = 0; index < butterfly.length; index++) {
            butterfly[index] = (short) (butterfly[index] * KEPT_PERCENT / 100);
        }
    }

    public void clear() {
        Arrays.fill(butterfly, (short) 0);
        Arrays.fill(continuations, (short) 0);
        Arrays.fill(captures, (short) 0);
    }

    private void adjustContinuation(int row, int pieceSquare, int bonus) {
        if (row != NO_CONTINUATION) {
            adjust(continuations, row + pieceSquare, bonus, LIMIT);
        }
    }

    private static int captureIndex(Board board, int move) {
        return pieceSquare(board.pieceAt(Move.from(move)), move) * VICTIMS + Piece.type(board.pieceAt(Move.to(move)));
    }
}
