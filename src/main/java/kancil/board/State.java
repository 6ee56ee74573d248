package kancil.board;

/** What a board knows about one ply besides where the pieces stand: all that unmaking a move could not recompute. */
final class State {
    /** Stands for {@link #threats} not yet computed; a king always attacks something. */
    static final long UNKNOWN = 0;

    // The move that led here.
    int move = Move.NONE;
    int movedPiece = Piece.NONE;
    int capturedPiece = Piece.NONE;

    long key;
    long pawnKey;
    long whitePiecesKey;
    long blackPiecesKey;

    long castlingRooks;
    int enPassantSquare = Square.NONE;
    long enPassantCapturers;
    int halfmoveClock;

    /** How many plies back a repetition could lie: a capture, a pawn move, a pass or the setup ends the run. */
    int reversiblePlies;

    long checkers;
    long pinned;
    long threats = UNKNOWN;

    /** Starts this state as the one that follows {@code previous}, before any piece has moved. */
    void follow(State previous, int nextMove, int nextMovedPiece) {
        move = nextMove;
        movedPiece = nextMovedPiece;
        capturedPiece = Piece.NONE;
        key = previous.key ^ Zobrist.BLACK_TO_MOVE;
        if (previous.enPassantCapturers != 0) {
            key ^= Zobrist.enPassant(previous.enPassantSquare);
        }
        pawnKey = previous.pawnKey;
        whitePiecesKey = previous.whitePiecesKey;
        blackPiecesKey = previous.blackPiecesKey;
        castlingRooks = previous.castlingRooks;
        enPassantSquare = Square.NONE;
        enPassantCapturers = 0;
        halfmoveClock = previous.halfmoveClock + 1;
        reversiblePlies = previous.reversiblePlies + 1;
        threats = UNKNOWN;
    }

    /** Records in the keys that a piece came or went; {@code change} is the exclusive-or of its Zobrist keys. */
    void hash(int piece, long change) {
        key ^= change;
        // Masks, since which piece moves is more than a processor can predict.
        long ofPawn = change & ((Piece.type(piece) - Piece.KNIGHT) >> (Integer.SIZE - 1));
        long ofBlack = (change ^ ofPawn) & -Piece.color(piece);
        pawnKey ^= ofPawn;
        blackPiecesKey ^= ofBlack;
        whitePiecesKey ^= change ^ ofPawn ^ ofBlack;
    }

    void markIrreversible() {
        halfmoveClock = 0;
        reversiblePlies = 0;
    }

    void loseCastling(long squares) {
        long lost = castlingRooks & squares;
        if (lost != 0) {
            castlingRooks ^= lost;
            key ^= Zobrist.castling(lost);
        }
    }
}
