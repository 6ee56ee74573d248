package kancil.eval.policy;

import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Piece;

/** The squares that one side attacks or defends, and with what. */
final class Control {
    long once;
    long twice;

    /** By piece type, the squares on which such an enemy would be attacked by a lesser piece, or a pawn by a pawn. */
    final long[] dangers = new long[Piece.TYPE_COUNT];

    void survey(Board board, int color) {
        long occupied = board.occupied();
        long advanced = Bitboards.forward(color, board.pieces(color, Piece.PAWN));
        once = Bitboards.east(advanced);
        twice = 0;
        add(Bitboards.west(advanced));
        dangers[Piece.PAWN] = once;
        dangers[Piece.KNIGHT] = once;
        dangers[Piece.BISHOP] = once;
        for (long rest = board.pieces(color, Piece.KNIGHT); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            add(Attacks.knight(Bitboards.first(rest)));
        }
        for (long rest = board.pieces(color, Piece.BISHOP); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            add(Attacks.bishop(Bitboards.first(rest), occupied));
        }
        dangers[Piece.ROOK] = once;
        for (long rest = board.pieces(color, Piece.ROOK); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            add(Attacks.rook(Bitboards.first(rest), occupied));
        }
        dangers[Piece.QUEEN] = once;
        for (long rest = board.pieces(color, Piece.QUEEN); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            add(Attacks.queen(Bitboards.first(rest), occupied));
        }
        add(Attacks.king(board.kingSquare(color)));
    }

    /** Returns the other side's pieces that this one threatens to win. */
    long enPrise(Board board, long enemies, Control defence) {
        long outranked = (dangers[Piece.BISHOP] & (board.ofType(Piece.KNIGHT) | board.ofType(Piece.BISHOP)))
                | (dangers[Piece.ROOK] & board.ofType(Piece.ROOK))
                | (dangers[Piece.QUEEN] & board.ofType(Piece.QUEEN));
        return enemies & (outranked | (once & ~defence.once));
    }

    private void add(long attacks) {
        twice |= once & attacks;
        once |= attacks;
    }
}
