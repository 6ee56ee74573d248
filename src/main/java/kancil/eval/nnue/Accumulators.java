package kancil.eval.nnue;

import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.Piece;

/**
 * Each side's first-layer sums for the plies of the current path. Nothing happens when a move is made: on demand, the
 * board's history is replayed from the nearest ply whose sums are still here, which their position keys tell.
 */
final class Accumulators {
    /** Plies share slots in a ring, since a game may be of any length. */
    private static final int PLIES = 64;

    /** Replaying more moves than this would cost more than building afresh. */
    private static final int LONGEST_REPLAY = 8;

    final short[] values;

    private final long[] keys = new long[PLIES * Color.COUNT];
    private final Shape shape;
    private final short[] rows;
    private final int width;
    private final int stride;
    private final Kernel kernel;
    private final RefreshCache cache;

    Accumulators(Network network, Kernel kernel) {
        this.kernel = kernel;
        shape = network.shape();
        rows = network.rows;
        width = shape.width();
        stride = shape.stride();
        values = new short[keys.length * stride];
        cache = new RefreshCache(network, kernel);
    }

    /** Brings a side's sums up to date, and returns where they start in {@link #values}. */
    int update(Board board, int color) {
        int now = board.ply();
        int view = shape.view(color, board.kingSquare(color));
        int known = now;
        while (keys[slot(known, color)] != board.keyAt(known)) {
            if (known == 0 || now - known == LONGEST_REPLAY || changesView(board, known, color, view)) {
                cache.build(board, view, values, slot(now, color) * stride);
                keys[slot(now, color)] = board.key();
                rewind(board, view, color, known);
                return slot(now, color) * stride;
            }
            known--;
        }
        while (known < now) {
            known++;
            replay(board, known, view, slot(known, color) * stride, slot(known - 1, color) * stride);
            keys[slot(known, color)] = board.keyAt(known);
        }
        return slot(now, color) * stride;
    }

    /** Works back from the present sums to an earlier ply's, so that the positions to come find a parent. */
    private void rewind(Board board, int view, int color, int earliest) {
        for (int ply = board.ply(); ply > earliest; ply--) {
            int move = board.moveInto(ply);
            int piece = board.movedInto(ply);
            int target = slot(ply - 1, color) * stride;
            int source = slot(ply, color) * stride;
            if (move == Move.NONE || Move.isCastling(move) || Move.isPromotion(move)) {
                return;
            }
            int left = row(view, piece, Move.from(move));
            kernel.move(values, target, source, rows, left, row(view, piece, Move.to(move)), width);
            if (Move.isCapture(move)) {
                kernel.add(
                        values, target, rows, row(view, board.capturedInto(ply), Move.capturedSquare(move)), 1, width);
            }
            keys[slot(ply - 1, color)] = board.keyAt(ply - 1);
        }
    }

    private boolean changesView(Board board, int ply, int color, int view) {
        return board.movedInto(ply) == Piece.of(color, Piece.KING)
                && shape.view(color, Move.from(board.moveInto(ply))) != view;
    }

    private void replay(Board board, int ply, int view, int target, int source) {
        int move = board.moveInto(ply);
        int piece = board.movedInto(ply);
        if (move == Move.NONE) {
            System.arraycopy(values, source, values, target, width);
        } else if (Move.isCastling(move)) {
            castle(move, piece, view, target, source);
        } else {
            int landed = Move.isPromotion(move) ? Piece.of(Piece.color(piece), Move.promotionType(move)) : piece;
            int added = row(view, landed, Move.to(move));
            int removed = row(view, piece, Move.from(move));
            if (Move.isCapture(move)) {
                int taken = row(view, board.capturedInto(ply), Move.capturedSquare(move));
                kernel.capture(values, target, source, rows, added, removed, taken, width);
            } else {
                kernel.move(values, target, source, rows, added, removed, width);
            }
        }
    }

    private void castle(int move, int king, int view, int target, int source) {
        int rook = Piece.of(Piece.color(king), Piece.ROOK);
        int kingAdded = row(view, king, Castling.kingTarget(move));
        int rookAdded = row(view, rook, Castling.rookTarget(move));
        kernel.move(values, target, source, rows, kingAdded, row(view, king, Move.from(move)), width);
        kernel.move(values, target, target, rows, rookAdded, row(view, rook, Move.to(move)), width);
    }

    private int row(int view, int piece, int square) {
        return Network.rowStart(Shape.input(view, piece, square), width);
    }

    private static int slot(int ply, int color) {
        return (ply & (PLIES - 1)) * Color.COUNT + color;
    }
}
