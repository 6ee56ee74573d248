package kancil.book;

import kancil.board.Castling;
import kancil.board.Move;

/** Moves as a Polyglot book stores them: target, origin, promotion. Castling is the king taking its rook. */
final class PolyglotMove {
    private static final int ORIGIN_SHIFT = 6;
    private static final int PROMOTION_SHIFT = 12;

    private PolyglotMove() {}

    static int encode(int move) {
        return encode(move, Move.to(move));
    }

    /** Returns the legal move that a code names, or {@link Move#NONE}. Some books castle with e1g1. */
    static int decode(int code, int[] legalMoves) {
        for (int move : legalMoves) {
            if (code == encode(move) || code == encode(move, Castling.standardTarget(move))) {
                return move;
            }
        }
        return Move.NONE;
    }

    // The format numbers the knight 1 and the queen 4, as Piece does.
    private static int encode(int move, int target) {
        int promotion = Move.isPromotion(move) ? Move.promotionType(move) : 0;
        return target | (Move.from(move) << ORIGIN_SHIFT) | (promotion << PROMOTION_SHIFT);
    }
}
