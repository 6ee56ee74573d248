package kancil.syzygy.index;

import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;

/**
 * A way to look at the board that leaves the result unchanged, as a set of flags in an int. A table holds just one of
 * the positions that are views of each other.
 */
public final class Symmetry {
    public static final int PLAIN = 0;
    static final int MIRROR_FILES = 7;
    static final int MIRROR_RANKS = 56;

    /** Exchanges files and ranks, after the mirrors. */
    static final int TRANSPOSE = 64;

    private static final int SWAP_COLORS = 128;

    /** The board as it would be if each side had the other's men. */
    public static final int FLIPPED = SWAP_COLORS | MIRROR_RANKS;

    private Symmetry() {}

    public static int color(int view, int color) {
        return (view & SWAP_COLORS) == 0 ? color : Color.opposite(color);
    }

    /** Returns where this view shows a piece. */
    static long squares(int view, Board board, int piece) {
        long shown = 0;
        long squares = board.pieces(color(view, Piece.color(piece)), Piece.type(piece));
        for (; squares != 0; squares = Bitboards.withoutFirst(squares)) {
            int square = Bitboards.first(squares) ^ (view & (MIRROR_FILES | MIRROR_RANKS));
            shown |= Bitboards.of((view & TRANSPOSE) == 0 ? square : transposed(square));
        }
        return shown;
    }

    /** Returns where this view shows a piece that has no twin. */
    static int square(int view, Board board, int piece) {
        return Bitboards.first(squares(view, board, piece));
    }

    private static int transposed(int square) {
        return Square.of(/* file= */ Square.rank(square), /* rank= */ Square.file(square));
    }
}
