package kancil.search.order;

import java.util.Arrays;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.search.tuning.Tunable;

/**
 * Learns by how much the search disagrees with the evaluator in positions that share a feature: the pawns, either
 * side's pieces, the minor pieces and kings, or the last move with one of the mover's own before it.
 */
public final class CorrectionHistory {
    private static final Tunable PAWN_WEIGHT = Tunable.of("PawnCorrection", 26, 0, 150);
    private static final Tunable PIECES_WEIGHT = Tunable.of("PiecesCorrection", 56, 0, 150);
    private static final Tunable MOVES_WEIGHT = Tunable.of("MovesCorrection", 44, 0, 150);
    private static final Tunable MINORS_WEIGHT = Tunable.of("MinorsCorrection", 32, 0, 150);
    private static final int WEIGHT_SCALE = 512;

    private static final int LIMIT = 1024;
    private static final int LARGEST_STEP = LIMIT / 4;
    private static final int DEPTH_SCALE = 12;
    private static final int DEPTH_OFFSET = 2;
    private static final int SLOT_BITS = 14;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final int PIECE_SQUARE_BITS = 10;
    private static final long MIXER = 0x9e3779b97f4a7c15L;

    // Where each feature's part of the table starts.
    private static final int PART = Color.COUNT * SLOTS;
    private static final int PAWNS = 0;
    private static final int WHITE_PIECES = PART;
    private static final int BLACK_PIECES = 2 * PART;
    private static final int MINORS = 3 * PART;
    private static final int LAST_MOVES = 4 * PART;
    private static final int EARLIER_MOVES = 5 * PART;

    private final short[] errors = new short[EARLIER_MOVES + PART];

    /** Returns the centipawns to add to the evaluation. */
    public int of(Board board) {
        int pieces = errors[WHITE_PIECES + slot(board, board.nonPawnKey(Color.WHITE))]
                + errors[BLACK_PIECES + slot(board, board.nonPawnKey(Color.BLACK))];
        int moves = errors[LAST_MOVES + slot(board, movesKey(board, 1))]
                + errors[EARLIER_MOVES + slot(board, movesKey(board, 3))];
        int weighted = PAWN_WEIGHT.get() * errors[PAWNS + slot(board, board.pawnKey())]
                + PIECES_WEIGHT.get() * pieces
                + MINORS_WEIGHT.get() * errors[MINORS + slot(board, minorsKey(board))]
                + MOVES_WEIGHT.get() * moves;
        return weighted / WEIGHT_SCALE;
    }

    /** Records that a search of this depth scored {@code error} above the corrected evaluation. */
    public void learn(Board board, int depth, int error) {
        int step = Math.max(-LARGEST_STEP, Math.min(LARGEST_STEP, error * (depth + DEPTH_OFFSET) / DEPTH_SCALE));
        adjust(PAWNS + slot(board, board.pawnKey()), step);
        adjust(WHITE_PIECES + slot(board, board.nonPawnKey(Color.WHITE)), step);
        adjust(BLACK_PIECES + slot(board, board.nonPawnKey(Color.BLACK)), step);
        adjust(MINORS + slot(board, minorsKey(board)), step);
        if (board.lastMove() != Move.NONE) {
            adjust(LAST_MOVES + slot(board, movesKey(board, 1)), step);
            adjust(EARLIER_MOVES + slot(board, movesKey(board, 3)), step);
        }
    }

    public void clear() {
        Arrays.fill(errors, (short) 0);
    }

    private void adjust(int index, int step) {
        History.adjust(errors, index, step, LIMIT);
    }

    private static long minorsKey(Board board) {
        long minors = board.ofType(Piece.KNIGHT) | board.ofType(Piece.BISHOP) | board.ofType(Piece.KING);
        long mixed = (minors ^ Long.reverseBytes((minors & board.ofColor(Color.WHITE)) * MIXER)) * MIXER;
        return (mixed ^ (mixed >>> Integer.SIZE)) * MIXER;
    }

    /** Returns a key of the last move and the one so many plies before it. */
    private static long movesKey(Board board, int pliesBefore) {
        int last = board.ply();
        int earlier = Math.max(0, last - pliesBefore);
        int pair = (History.pieceSquare(board.movedInto(earlier), board.moveInto(earlier)) << PIECE_SQUARE_BITS)
                | History.pieceSquare(board.movedInto(last), board.moveInto(last));
        return pair * MIXER;
    }

    private static int slot(Board board, long key) {
        return (int) (key >>> (Long.SIZE - SLOT_BITS)) * Color.COUNT + board.sideToMove();
    }
}
