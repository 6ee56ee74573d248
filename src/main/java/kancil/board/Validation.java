package kancil.board;

import kancil.board.IllegalPositionException.Reason;

/** Checks a new board. Whatever the rules can work with is allowed, even if no game could reach it. */
final class Validation {
    private Validation() {}

    static void requirePlayable(Board board) {
        require(board.pieces(Color.WHITE, Piece.KING) != 0, Reason.NO_WHITE_KING);
        require(board.pieces(Color.BLACK, Piece.KING) != 0, Reason.NO_BLACK_KING);
        require(Long.bitCount(board.ofType(Piece.KING)) == Color.COUNT, Reason.TOO_MANY_KINGS);
        require((board.ofType(Piece.PAWN) & (Bitboards.RANK_1 | Bitboards.RANK_8)) == 0, Reason.PAWN_ON_BACK_RANK);
        int waitingKing = board.kingSquare(Color.opposite(board.sideToMove()));
        require((board.attackersOf(waitingKing, board.occupied()) & board.ours()) == 0, Reason.WAITING_SIDE_IN_CHECK);
    }

    /** Keeps, on each side of a king on its back rank, the outermost claimed rook that is really there. */
    static long usableCastlingRooks(Board board, long claimed) {
        long usable = 0;
        for (int color = 0; color < Color.COUNT; color++) {
            long backRank = Bitboards.relativeRank(color, 0);
            long king = board.pieces(color, Piece.KING);
            if ((king & backRank) != 0) {
                long rooks = claimed & backRank & board.pieces(color, Piece.ROOK);
                usable |= Long.lowestOneBit(rooks & (king - 1)) | Long.highestOneBit(rooks & -king);
            }
        }
        return usable;
    }

    /** Tells whether a pawn of the waiting side can just have passed over this square. */
    static boolean followsDoublePush(Board board, int square) {
        int us = board.sideToMove();
        return square != Square.NONE
                && Square.relativeRank(us, square) == 5
                && board.pieceAt(square) == Piece.NONE
                && board.pieceAt(square + Square.forward(us)) == Piece.NONE
                && board.pieceAt(square - Square.forward(us)) == Piece.of(Color.opposite(us), Piece.PAWN);
    }

    private static void require(boolean condition, Reason otherwise) {
        if (!condition) {
            throw new IllegalPositionException(otherwise);
        }
    }
}
