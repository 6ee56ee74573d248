package kancil.eval.endgame;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;

/** Locked pawns with no way through for a king, and nothing for a bishop to attack. */
final class PawnWall {
    private PawnWall() {}

    /** Tells whether {@code color} can neither move a pawn nor ever get at one of the other side's. */
    static boolean stops(Board board, int color) {
        int other = Color.opposite(color);
        long pawns = board.pieces(color, Piece.PAWN);
        long wall = board.pieces(other, Piece.PAWN);
        long bishops = board.pieces(color, Piece.BISHOP);
        if (pawns == 0
                || Bitboards.forward(color, pawns) != wall
                || (board.ofColor(color) & ~pawns & ~bishops) != board.pieces(color, Piece.KING)
                || (Attacks.pawns(color, pawns) & wall) != 0) {
            return false;
        }
        long guarded = Attacks.pawns(other, wall);
        long targets = wall | board.pieces(other, Piece.KING);
        return (reach(board.pieces(color, Piece.KING), ~(pawns | guarded), true) & targets) == 0
                && (reach(bishops, ~pawns, false) & (wall | guarded)) == 0;
    }

    /** Floods the open squares from some men, diagonally and, for a king, also straight. */
    private static long reach(long men, long open, boolean straight) {
        long reached = men;
        for (long before = 0; reached != before; ) {
            before = reached;
            long beside = Bitboards.east(reached) | Bitboards.west(reached);
            long rising = straight ? beside | reached : beside;
            reached |= open & ((rising << 8) | (rising >>> 8) | (straight ? beside : 0));
        }
        return reached;
    }
}
