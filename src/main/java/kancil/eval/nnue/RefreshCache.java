package kancil.eval.nnue;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Piece;

/**
 * Builds an accumulator when no earlier one on the path will do. It keeps the last one built for each view, so that
 * only the pieces that have moved since cost anything.
 */
final class RefreshCache {
    private final Network network;
    private final Kernel kernel;
    private final int width;
    private final short[] values;
    private final long[] pieces;

    RefreshCache(Network network, Kernel kernel) {
        this.network = network;
        this.kernel = kernel;
        Shape shape = network.shape();
        width = shape.width();
        values = new short[shape.views() * width];
        pieces = new long[shape.views() * Piece.COUNT];
        for (int number = 0; number < shape.views(); number++) {
            System.arraycopy(network.rows, Network.rowStart(shape.inputs(), width), values, number * width, width);
        }
    }

    void build(Board board, int view, short[] target, int targetStart) {
        int number = Shape.viewNumber(view);
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            long now = board.pieces(Piece.color(piece), Piece.type(piece));
            long changed = now ^ pieces[number * Piece.COUNT + piece];
            pieces[number * Piece.COUNT + piece] = now;
            for (; changed != 0; changed = Bitboards.withoutFirst(changed)) {
                int square = Bitboards.first(changed);
                int row = Network.rowStart(Shape.input(view, piece, square), width);
                kernel.add(values, number * width, network.rows, row, Bitboards.contains(now, square) ? 1 : -1, width);
            }
        }
        System.arraycopy(values, number * width, target, targetStart, width);
    }
}
