package kancil.search.order;

import java.util.Arrays;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.search.tuning.Tunable;

/**
 * Learns by how much the search disagrees with the evaluator in positions that share a feature: the pawns, either
 * side's pieces, or the last two moves.
 */
public final class CorrectionHistory {
    private static final Tunable PAWN_WEIGHT = Tunable.of("PawnCorrection", 52, 0, 150);
    private static final Tunable PIECES_WEIGHT = Tunable.of("PiecesCorrection", 44, 0, 150);
    private static final Tunable MOVES_WEIGHT = Tunable.of("MovesCorrection", 44, 0, 150);
    private static final int WEIGHT_SCALE = 512;

    private static final int LIMIT = 1024;
    private static final int LARGEST_STEP = LIMIT / 4;
    private static final int DEPTH_SCALE = 8;
    private static final int SLOT_BITS = 14;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final int PIECE_SQUARE_BITS = 10;
    private static final long MIXER = 0x9e3779b97f4a7c15L;

    private final short[] byPawns = new short[Color.COUNT * SLOTS];
    private final short[] byWhitePieces = new short[Color.COUNT * SLOTS];
    private final short[] byBlackPieces = new short[Color.COUNT * SLOTS];
    private final short[] byLastMoves = new short[Color.COUNT * SLOTS];

    /** Returns the centipawns to add to the evaluation. */
    public int of(Board board) {
        int pieces = byWhitePieces[slot(board, board.nonPawnKey(Color.WHITE))]
                + byBlackPieces[slot(board, board.nonPawnKey(Color.BLACK))];
        int weighted = PAWN_WEIGHT.get() * byPawns[slot(board, board.pawnKey())]
                + PIECES_WEIGHT.get() * pieces
                + MOVES_WEIGHT.get() * byLastMoves[slot(board, lastMovesKey(board))];
        return weighted / WEIGHT_SCALE;
    }

    /** Records that a search of this depth scored {@code error} above the corrected evaluation. */
    public void learn(Board board, int depth, int error) {
        int step = Math.max(-LARGEST_STEP, Math.min(LARGEST_STEP, error * depth / DEPTH_SCALE));
        History.adjust(byPawns, slot(board, board.pawnKey()), step, LIMIT);
        History.adjust(byWhitePieces, slot(board, board.nonPawnKey(Color.WHITE)), step, LIMIT);
        History.adjust(byBlackPieces, slot(board, board.nonPawnKey(Color.BLACK)), step, LIMIT);
        if (board.lastMove() != Move.NONE) {
            History.adjust(byLastMoves, slot(board, lastMovesKey(board)), step, LIMIT);
        }
    }

    public void clear() {
        for (short[] table : new short[][] {byPawns, byWhitePieces, byBlackPieces, byLastMoves}) {
            Arrays.fill(table, (short) 0);
        }
    }

    private static long lastMovesKey(Board board) {
        int last = board.ply();
        int earlier = Math.max(0, last - 1);
        int pair = (History.pieceSquare(board.movedInto(earlier), board.moveInto(earlier)) << PIECE_SQUARE_BITS)
                | History.pieceSquare(board.movedInto(last), board.moveInto(last));
        return pair * MIXER;
    }

    private static int slot(Board board, long key) {
        return (int) (key >>> (Long.SIZE - SLOT_BITS)) * Color.COUNT + board.sideToMove();
    }
}
