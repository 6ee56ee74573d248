package kancil.eval.nnue;

import java.util.Arrays;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;

/**
 * Each side's sums of the threats' rows, for the position last evaluated at each ply. A move changes threats far from its
 * own squares, so none is replayed: the threats are found afresh, and compared with those of a position like this one.
 */
final class ThreatAccumulators {
    private static final int PLIES = 64;

    /** A slot that stays without threats follows those of the plies. */
    private static final int BLANK = PLIES;

    final short[] values;

    private final Network network;
    private final Kernel kernel;
    private final int stride;

    // By slot: what its sums are the sums of.
    private final ThreatInputs[] threats = new ThreatInputs[BLANK + 1];
    private final long[] occupied = new long[PLIES];

    private final long[] pieces = new long[Piece.COUNT];
    private final ThreatFinder finder;
    private ThreatInputs found = new ThreatInputs();
    private final ThreatChange change;

    ThreatAccumulators(Network network, Kernel kernel) {
        this.network = network;
        this.kernel = kernel;
        change = new ThreatChange(kernel);
        finder = new ThreatFinder(network.shape());
        stride = network.shape().threatWidth() + Shape.BLOCK;
        values = new short[(BLANK + 1) * Color.COUNT * stride];
        Arrays.setAll(threats, slot -> new ThreatInputs());
    }

    /** Brings both sides' sums up to date. */
    void update(Board board) {
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            pieces[piece] = board.pieces(Piece.color(piece), Piece.type(piece));
        }
        finder.find(pieces, found);
        int slot = slot(board.ply());
        int like = mostAlike(board);
        if (found.turn(Color.WHITE) != threats[like].turn(Color.WHITE)
                || found.turn(Color.BLACK) != threats[like].turn(Color.BLACK)) {
            like = BLANK;
        }
        change.between(threats[like], found);
        kernel.threaten(values, start(slot, Color.WHITE), start(like, Color.WHITE), stride, network, change);
        ThreatInputs spare = threats[slot];
        threats[slot] = found;
        found = spare;
        occupied[slot] = board.occupied();
    }

    /** Returns where a side's sums start in {@link #values}, after an {@link #update} with this board. */
    int start(Board board, int color) {
        return start(slot(board.ply()), color);
    }

    /** That is the parent, unless the search took its evaluation from the table; then a sibling or the grandparent. */
    private int mostAlike(Board board) {
        int parent = likeness(board, board.ply() - 1);
        int others = Math.min(likeness(board, board.ply()), likeness(board, board.ply() - 2));
        return Math.min(parent, others) % PLIES;
    }

    /** Returns a slot below the number of squares in which it differs, so that the least is the best. */
    private int likeness(Board board, int ply) {
        return Long.bitCount(occupied[slot(ply)] ^ board.occupied()) * PLIES + slot(ply);
    }

    private int start(int slot, int color) {
        return (slot * Color.COUNT + color) * stride;
    }

    private static int slot(int ply) {
        return ply & (PLIES - 1);
    }
}
