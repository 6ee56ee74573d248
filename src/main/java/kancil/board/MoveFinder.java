package kancil.board;

/** Finds a move by its squares without generating the others, as reading many games needs. */
public final class MoveFinder {
    private MoveFinder() {}

    /**
     * Returns the legal move between two squares, or {@link Move#NONE}. A king castles by going to its rook.
     *
     * @param promotionType what a pawn becomes if it reaches the last rank, from knight to queen
     */
    public static int between(Board board, int from, int to, int promotionType) {
        int kind = Bitboards.contains(board.theirs(), to) ? Move.CAPTURE : Move.QUIET;
        boolean pawn = Piece.type(board.pieceAt(from)) == Piece.PAWN;
        if (Bitboards.contains(board.ours(), to)) {
            kind = Move.CASTLING;
        } else if (pawn && to == board.enPassantSquare()) {
            kind = Move.EN_PASSANT;
        } else if (pawn && Square.relativeRank(board.sideToMove(), to) == 7) {
            kind |= Move.promotionKind(promotionType);
        }
        int move = Move.of(from, to, kind);
        return board.isLegal(move) ? move : Move.NONE;
    }
}
