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

    /** Tells whether another piece stands where the mover's king, or the rook on this square, must pass or land. */
    public static boolean isBlocked(Board board, int rook) {
        int move = Move.of(board.kingSquare(board.sideToMove()), rook, Move.CASTLING);
        long paths = path(Move.from(move), kingTarget(move)) | path(Move.to(move), rookTarget(move));
        return (paths & bystanders(board, move)) != 0;
    }

    /** Tells whether a side that has the right, and is not in check, may castle now. */
    static boolean isPossible(Board board, int move) {
        long sliders = board.orthogonalSliders() & board.theirs();
        // In Chess960 the rook may be all that shields the king's path from a piece on the back rank.
        return !isBlocked(board, Move.to(move))
                && (path(Move.from(move), kingTarget(move)) & board.threats()) == 0
                && (Attacks.rook(kingTarget(move), bystanders(board, move)) & sliders) == 0;
    }

    private static long bystanders(Board board, int move) {
        return board.occupied() ^ Bitboards.of(Move.from(move)) ^ Bitboards.of(Move.to(move));
    }

    private static long path(int from, int to) {
        return Attacks.between(from, to) | Bitboards.of(to);
    }
}
