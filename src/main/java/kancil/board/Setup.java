package kancil.board;

/** A position as someone described it, immutable and not yet checked. {@link Board#of} validates it. */
public final class Setup {
    private final int[] pieces;
    private final int sideToMove;
    private final long castlingRooks;
    private final int enPassantSquare;
    private final int halfmoveClock;
    private final int fullmoveNumber;

    /**
     * Describes a position.
     *
     * @param pieces the piece on each of the 64 squares, or {@link Piece#NONE}
     * @param castlingRooks the squares of the rooks that may castle
     * @param enPassantSquare the square that a pawn has just passed over, or {@link Square#NONE}
     */
    public Setup(
            int[] pieces,
            int sideToMove,
            long castlingRooks,
            int enPassantSquare,
            int halfmoveClock,
            int fullmoveNumber) {
        this.pieces = pieces.clone();
        this.sideToMove = sideToMove;
        this.castlingRooks = castlingRooks;
        this.enPassantSquare = enPassantSquare;
        this.halfmoveClock = halfmoveClock;
        this.fullmoveNumber = fullmoveNumber;
    }

    public int pieceAt(int square) {
        return pieces[square];
    }

    public int sideToMove() {
        return sideToMove;
    }

    public long castlingRooks() {
        return castlingRooks;
    }

    public int enPassantSquare() {
        return enPassantSquare;
    }

    public int halfmoveClock() {
        return halfmoveClock;
    }

    public int fullmoveNumber() {
        return fullmoveNumber;
    }
}
