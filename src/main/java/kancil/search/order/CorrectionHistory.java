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
    private static final Tunable PAWN_WEIGHT = Tunable.of("PawnCorrection", 24, 0, 150);
    private static final Tunable PIECES_WEIGHT = Tunable.of("PiecesCorrection", 33, 0, 150);
    private static final Tunable MOVES_WEIGHT = Tunable.of("MovesCorrection", 30, 0, 150);
    private static final Tunable MINORS_WEIGHT = Tunable.of("MinorsCorrection", 27, 0, 150);
    private static final int WEIGHT_SCALE = 512;

    private static final int LIMIT = 1024;
    private static final int LARGEST_STEP = LIMIT / 4;
    private static final int DEPTH_SCALE = 14;
    private static final int SLOT_BITS = 14;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final int PIECE_SQUARE_BITS = 10;
    private static final long MIXER = 0x9e3779b97f4a7c15L;

    private final short[] byPawns = new short[Color.COUNT * SLOTS];
    private final short[] byWhitePieces = new short[Color.COUNT * SLOTS];
    private final short[] byBlackPieces = new short[Color.COUNT * SLOTS];
    private final short[] byMinors = new short[Color.COUNT * SLOTS];
    private final short[] byLastMoves = new short[Color.COUNT * SLOTS];
    private final short[] byEarlierMoves = new short[Color.COUNT * SLOTS];

    /** Returns the centipawns to add to the evaluation. */
    public int of(Board board) {
        int pieces = byWhitePieces[slot(board, board.nonPawnKey(Color.WHITE))]
                + byBlackPieces[slot(board, board.nonPawnKey(Color.BLACK))];
        int moves = byLastMoves[slot(board, movesKey(board, 1))] + byEarlierMoves[slot(board, movesKey(board, 3))];
        int weighted = PAWN_WEIGHT.get() * byPawns[slot(board, board.pawnKey())]
                + PIECES_WEIGHT.get() * pieces
                + MINORS_WEIGHT.get() * byMinors[slot(board, minorsKey(board))]
                + MOVES_WEIGHT.get() * moves;
        return weighted / WEIGHT_SCALE;
    }

    /** Records that a search of this depth scored {@code error} above the corrected evaluation. */
    public void learn(Board board, int depth, int error) {
        int step = Math.max(-LARGEST_STEP, Math.min(LARGEST_STEP, error * depth / DEPTH_SCALE));
        History.adjust(byPawns, slot(board, board.pawnKey()), step, LIMIT);
        History.adjust(byWhitePieces, slot(board, board.nonPawnKey(Color.WHITE)), step, LIMIT);
        History.adjust(byBlackPieces, slot(board, board.nonPawnKey(Color.BLACK)), step, LIMIT);
        History.adjust(byMinors, slot(board, minorsKey(board)), step, LIMIT);
        if (board.lastMove() != Move.NONE) {
            History.adjust(byLastMoves, slot(board, movesKey(board, 1)), step, LIMIT);
            History.adjust(byEarlierMoves, slot(board, movesKey(board, 3)), step, LIMIT);
        }
    }

    public void clear() {
        for (short[] table :
                new short[][] {byPawns, byWhitePieces, byBlackPieces, byMinors, byLastMoves, byEarlierMoves}) {
            Arrays.fill(table, (short) 0);
        }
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
