package kancil.eval.nnue;

import java.util.Arrays;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;

/**
 * Builds an accumulator when no earlier one on the path will do. It keeps the last one built for each view, so that
 * only the pieces that have moved since cost anything.
 */
final class RefreshCache {
    /** One for each type of piece, and White's. */
    private static final int BITBOARDS = Piece.TYPE_COUNT + 1;

    private final Network network;
    private final Kernel kernel;
    private final int width;
    private final int stride;
    private final short[] values;
    private final long[] bitboards;
    private final int[] pieces;
    private final int[] added = new int[Square.COUNT];
    private final int[] removed = new int[Square.COUNT];

    RefreshCache(Network network, Kernel kernel) {
        this.network = network;
        this.kernel = kernel;
        Shape shape = network.shape();
        width = shape.width();
        stride = shape.stride();
        values = new short[shape.views() * stride];
        bitboards = new long[shape.views() * BITBOARDS];
        pieces = new int[shape.views() * Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        for (int number = 0; number < shape.views(); number++) {
            System.arraycopy(network.rows, Network.rowStart(shape.inputs(), width), values, number * stride, width);
        }
    }

    void build(Board board, int view, short[] target, int targetStart) {
        int number = Shape.viewNumber(view);
        int additions = 0;
        int removals = 0;
        for (long rest = changedSquares(board, number); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int square = Bitboards.first(rest);
            int before = pieces[number * Square.COUNT + square];
            int now = board.pieceAt(square);
            pieces[number * Square.COUNT + square] = now;
            added[additions] = Network.rowStart(Shape.input(view, now, square), width);
            removed[removals] = Network.rowStart(Shape.input(view, before, square), width);
            additions += now == Piece.NONE ? 0 : 1;
            removals += before == Piece.NONE ? 0 : 1;
        }
        apply(number * stride, additions, removals);
        System.arraycopy(values, number * stride, target, targetStart, width);
    }

    /** Returns the squares that have changed since the last call for a view. */
    private long changedSquares(Board board, int number) {
        long changed = replace(number * BITBOARDS + Piece.TYPE_COUNT, board.ofColor(Color.WHITE));
        for (int type = 0; type < Piece.TYPE_COUNT; type++) {
            changed |= replace(number * BITBOARDS + type, board.ofType(type));
        }
        return changed;
    }

    /** Keeps a bitboard, and returns where it differs from the one that was kept. */
    private long replace(int index, long now) {
        long changed = now ^ bitboards[index];
        bitboards[index] = now;
        return changed;
    }

    // In pairs where it can, which halves the passes over the sums.
    private void apply(int start, int additions, int removals) {
        int pairs = Math.min(additions, removals);
        for (int index = 0; index < pairs; index++) {
            kernel.move(values, start, start, network.rows, added[index], removed[index], width);
        }
        int[] unpaired = additions > removals ? added : removed;
        for (int index = pairs; index < Math.max(additions, removals); index++) {
            kernel.add(values, start, network.rows, unpaired[index], additions > removals ? 1 : -1, width);
        }
    }
}
