package kancil.board;

/** Where king and rook go when they castle, from any start position. */
public final class Castling {
    private Castling() {}

    public static boolean isKingside(int move) {
        return Move.to(move) > Move.from(move);
    }

    public static int kingTarget(int move) {
        return Square.of(isKingside(move) ? Square.FILE_G : Square.FILE_C, Square.rank(Move.from(move)));
    }

    public static int rookTarget(int move) {
        return Square.of(isKingside(move) ? Square.FILE_F : Square.FILE_D, Square.rank(Move.from(move)));
    }

    /** Tells whether king and rook start where they do in standard chess. */
    public static boolean isStandard(int king, int rook) {
        return Square.file(king) == Square.FILE_E
                && (Square.file(rook) == Square.FILE_A || Square.file(rook) == Square.FILE_H);
    }

    /** Returns any move's target as standard chess names it: where the king lands, if it castles as it would there. */
    public static int standardTarget(int move) {
        return Move.isCastling(move) && isStandard(Move.from(move), Move.to(move)) ? kingTarget(move) : Move.to(move);
    }

    /** Tells whether a side that has the right, and is not in check, may castle now. */
    static boolean isPossible(Board board, int move) {
        int king = Move.from(move);
        int rook = Move.to(move);
        long kingPath = path(king, kingTarget(move));
        long others = board.occupied() ^ Bitboards.of(king) ^ Bitboards.of(rook);
        // In Chess960 the rook may be all that shields the king's path from a piece on the back rank.
        return ((kingPath | path(rook, rookTarget(move))) & others) == 0
                && (kingPath & board.threats()) == 0
                && (Attacks.rook(kingTarget(move), others) & board.orthogonalSliders() & board.theirs()) == 0;
    }

    private static long path(int from, int to) {
        return Attacks.between(from, to) | Bitboards.of(to);
    }
}
