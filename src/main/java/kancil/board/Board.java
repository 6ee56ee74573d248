package kancil.board;

import java.util.Arrays;

/**
 * A playable position with the moves that led to it, changed in place by {@link #play}, or its unchecked
 * form {@link #make}, and by {@link #unmake}. One thread at a time may use it.
 */
public final class Board extends Placement {
    private static final int FIRST_CAPACITY = 16;

    private final Setup start;

    // Indexed by ply rather than reached through a field: storing a reference costs a collector barrier.
    private State[] states = {};
    private int ply;
    private int sideToMove;

    private Board(Setup setup) {
        start = setup;
        sideToMove = setup.sideToMove();
        growHistory();
        State state = states[0];
        for (int square = 0; square < Square.COUNT; square++) {
            int piece = setup.pieceAt(square);
            if (piece != Piece.NONE) {
                put(piece, square);
                state.hash(piece, Zobrist.piece(piece, square));
            }
        }
        Validation.requirePlayable(this);
        state.castlingRooks = Validation.usableCastlingRooks(this, setup.castlingRooks());
        state.key ^= Zobrist.castling(state.castlingRooks) ^ (sideToMove == Color.BLACK ? Zobrist.BLACK_TO_MOVE : 0);
        state.halfmoveClock = setup.halfmoveClock();
        if (Validation.followsDoublePush(this, setup.enPassantSquare())) {
            offerEnPassant(state, setup.enPassantSquare());
        }
        findChecksAndPins(state);
    }

    /**
     * Validates a setup. Castling rights and an en-passant square that do not fit the pieces are dropped.
     *
     * @throws IllegalPositionException if the position cannot be played
     */
    public static Board of(Setup setup) {
        return new Board(setup);
    }

    public static Board standard() {
        return of(StartPositions.standard());
    }

    /** Returns an independent board with the same history. */
    public Board copy() {
        Board copy = startingBoard();
        for (int earlier = 1; earlier <= ply; earlier++) {
            copy.makeOrPass(moveInto(earlier));
        }
        return copy;
    }

    /** Returns a new board in the position that this one had before its first move. */
    public Board startingBoard() {
        return new Board(start);
    }

    /** Returns the present position without its history. */
    public Setup setup() {
        int[] pieces = new int[Square.COUNT];
        Arrays.setAll(pieces, this::pieceAt);
        return new Setup(pieces, sideToMove, castlingRooks(), enPassantSquare(), halfmoveClock(), fullmoveNumber());
    }

    public int sideToMove() {
        return sideToMove;
    }

    /** Returns the pieces of the side to move. */
    public long ours() {
        return ofColor(sideToMove);
    }

    /** Returns the pieces of the side that waits. */
    public long theirs() {
        return ofColor(Color.opposite(sideToMove));
    }

    /** Returns the rooks of both sides that may still castle. */
    public long castlingRooks() {
        return states[ply].castlingRooks;
    }

    /** Returns the square that a pawn has just passed over, capturable or not, or {@link Square#NONE}. */
    public int enPassantSquare() {
        return states[ply].enPassantSquare;
    }

    /** Returns the pawns that may legally capture en passant. */
    public long enPassantCapturers() {
        return states[ply].enPassantCapturers;
    }

    public int halfmoveClock() {
        return states[ply].halfmoveClock;
    }

    public int fullmoveNumber() {
        return start.fullmoveNumber() + (ply + start.sideToMove()) / 2;
    }

    /** Returns the Zobrist key, equal for positions that are the same under the repetition rule. */
    public long key() {
        return states[ply].key;
    }

    /** Returns the key that a move will give, unless it changes rights, promotes or is en passant. */
    public long likelyKeyAfter(int move) {
        int piece = pieceAt(Move.from(move));
        int to = Move.to(move);
        return key()
                ^ Zobrist.BLACK_TO_MOVE
                ^ Zobrist.piece(piece, Move.from(move))
                ^ Zobrist.piece(piece, to)
                ^ Zobrist.piece(pieceAt(to), to);
    }

    /** Returns a key of the pawns alone. */
    public long pawnKey() {
        return states[ply].pawnKey;
    }

    /** Returns a key of one side's king and officers. */
    public long nonPawnKey(int color) {
        return color == Color.WHITE ? states[ply].whitePiecesKey : states[ply].blackPiecesKey;
    }

    public boolean inCheck() {
        return checkers() != 0;
    }

    public long checkers() {
        return states[ply].checkers;
    }

    /** Returns the pieces of the side to move that are pinned to its king. */
    public long pinned() {
        return states[ply].pinned;
    }

    /** Returns the squares that the waiting side attacks, seeing through the king of the side to move. */
    public long threats() {
        State state = states[ply];
        if (state.threats == State.UNKNOWN) {
            state.threats = threatsAmong(-1L);
        }
        return state.threats;
    }

    /** Returns the {@link #threats} among a few squares, which most sliders need no lookup to miss. */
    long threatsAmong(long squares) {
        long known = states[ply].threats;
        return known != State.UNKNOWN
                ? known & squares
                : attackedAmong(squares, Color.opposite(sideToMove), occupied() ^ pieces(sideToMove, Piece.KING));
    }

    /** Tells whether the {@link #threats} have been found, and show that nothing could take the piece after its move. */
    boolean isKnownToBeSafe(int move) {
        long known = states[ply].threats;
        // A slider behind the piece attacks its origin, and might follow it to the target.
        long squares = Bitboards.of(Move.from(move)) | Bitboards.of(Move.to(move));
        return known != State.UNKNOWN && (known & squares) == 0 && !Move.isEnPassant(move);
    }

    /** Returns the number of moves made since the setup. */
    public int ply() {
        return ply;
    }

    /** Returns the move that led to a ply of the history: {@link Move#NONE} for a pass, and for ply 0. */
    public int moveInto(int earlierPly) {
        return states[earlierPly].move;
    }

    /** Returns the piece that made {@link #moveInto} that ply, or {@link Piece#NONE}. */
    public int movedInto(int earlierPly) {
        return states[earlierPly].movedPiece;
    }

    /** Returns the piece that {@link #moveInto} that ply took, or {@link Piece#NONE}. */
    public int capturedInto(int earlierPly) {
        return states[earlierPly].capturedPiece;
    }

    public long keyAt(int earlierPly) {
        return states[earlierPly].key;
    }

    public int lastMove() {
        return moveInto(ply);
    }

    int reversiblePlies() {
        return states[ply].reversiblePlies;
    }

    /** Returns the legal moves in a new array. The search uses {@link MoveGenerator}, which allocates nothing. */
    public int[] legalMoves() {
        int[] moves = new int[MoveGenerator.CAPACITY];
        return Arrays.copyOf(moves, MoveGenerator.all(this, moves, 0));
    }

    /** Tells whether any 16-bit pattern is a legal move here. */
    public boolean isLegal(int move) {
        return Legality.isLegal(this, move);
    }

    /** Tells whether the moving piece attacks the other king from its target; discoveries and promotions aside. */
    public boolean givesDirectCheck(int move) {
        int king = kingSquare(Color.opposite(sideToMove));
        long others = occupied() ^ Bitboards.of(Move.from(move));
        return Bitboards.contains(Attacks.onEmptyBoard(pieceAt(Move.from(move)), Move.to(move)), king)
                && (Attacks.between(Move.to(move), king) & others) == 0;
    }

    /**
     * Makes a move after checking it.
     *
     * @throws IllegalArgumentException if the move is not legal here; the message names it, and the board is unchanged
     */
    public void play(int move) {
        if (move >>> Short.SIZE != 0) {
            throw new IllegalArgumentException("the number " + move + " is not a move");
        }
        if (!isLegal(move)) {
            throw new IllegalArgumentException(Move.name(move) + " is not a legal move in " + this);
        }
        make(move);
    }

    /** Makes a move that is known to be legal. Unlike {@link #play} it checks nothing, so any other ruins the board. */
    public void make(int move) {
        int from = Move.from(move);
        int piece = pieceAt(from);
        State state = advance(move, piece);
        if (Move.isCastling(move)) {
            castle(state, move, piece);
        } else {
            if (Move.isCapture(move)) {
                capture(state, Move.capturedSquare(move));
            }
            int to = Move.to(move);
            shift(piece, from, to);
            state.hash(piece, Zobrist.piece(piece, from) ^ Zobrist.piece(piece, to));
            if (Piece.type(piece) == Piece.PAWN) {
                finishPawnMove(state, move, piece);
            }
        }
        if (state.castlingRooks != 0) {
            long backRank = Piece.type(piece) == Piece.KING ? Bitboards.relativeRank(Piece.color(piece), 0) : 0;
            state.loseCastling(backRank | Bitboards.of(from) | Bitboards.of(Move.to(move)));
        }
        findChecksAndPins(state);
    }

    /** Gives the turn away, which a side in check must not do. */
    public void pass() {
        State state = advance(Move.NONE, Piece.NONE);
        state.reversiblePlies = 0;
        findChecksAndPins(state);
    }

    /** Replays one entry of a history, in which {@link Move#NONE} is a pass. Nothing is checked. */
    public void makeOrPass(int move) {
        if (move == Move.NONE) {
            pass();
        } else {
            make(move);
        }
    }

    /** Takes back the last move or pass. There must be one: nothing is checked. */
    public void unmake() {
        State state = states[ply--];
        sideToMove = Color.opposite(sideToMove);
        int move = state.move;
        if (Move.isCastling(move)) {
            uncastle(move, state.movedPiece);
        } else if (move != Move.NONE) {
            int to = Move.to(move);
            if (Move.isPromotion(move)) {
                remove(pieceAt(to), to);
                put(state.movedPiece, to);
            }
            shift(state.movedPiece, to, Move.from(move));
            if (Move.isCapture(move)) {
                put(state.capturedPiece, Move.capturedSquare(move));
            }
        }
    }

    /** Returns the position as FEN. */
    @Override
    public String toString() {
        return FenWriter.sixFields(this, false);
    }

    private State advance(int move, int piece) {
        if (ply + 1 == states.length) {
            growHistory();
        }
        State state = states[ply + 1];
        state.follow(states[ply], move, piece);
        ply++;
        sideToMove = Color.opposite(sideToMove);
        return state;
    }

    private void growHistory() {
        int used = states.length;
        states = Arrays.copyOf(states, Math.max(FIRST_CAPACITY, 2 * used));
        for (int index = used; index < states.length; index++) {
            states[index] = new State();
        }
    }

    private void capture(State state, int square) {
        int captured = pieceAt(square);
        remove(captured, square);
        state.hash(captured, Zobrist.piece(captured, square));
        state.capturedPiece = captured;
        state.markIrreversible();
    }

    private void finishPawnMove(State state, int move, int pawn) {
        state.markIrreversible();
        int to = Move.to(move);
        if (Move.isPromotion(move)) {
            int promoted = Piece.of(Piece.color(pawn), Move.promotionType(move));
            remove(pawn, to);
            put(promoted, to);
            state.hash(pawn, Zobrist.piece(pawn, to));
            state.hash(promoted, Zobrist.piece(promoted, to));
        } else if ((Move.from(move) ^ to) == 16) {
            offerEnPassant(state, to ^ 8);
        }
    }

    // Only a capture that is legal makes the position a different one for the repetition rule.
    private void offerEnPassant(State state, int square) {
        state.enPassantSquare = square;
        long neighbours = Attacks.pawn(Color.opposite(sideToMove), square) & pieces(sideToMove, Piece.PAWN);
        if (neighbours != 0) {
            state.enPassantCapturers = Legality.enPassantCapturers(this, neighbours, square);
            state.key ^= state.enPassantCapturers == 0 ? 0 : Zobrist.enPassant(square);
        }
    }

    // Both pieces leave before either lands: in Chess960 each may land where the other stood.
    private void castle(State state, int move, int king) {
        int rook = pieceAt(Move.to(move));
        remove(king, Move.from(move));
        remove(rook, Move.to(move));
        put(king, Castling.kingTarget(move));
        put(rook, Castling.rookTarget(move));
        state.hash(king, Zobrist.piece(king, Move.from(move)) ^ Zobrist.piece(king, Castling.kingTarget(move)));
        state.hash(rook, Zobrist.piece(rook, Move.to(move)) ^ Zobrist.piece(rook, Castling.rookTarget(move)));
    }

    private void uncastle(int move, int king) {
        int rook = pieceAt(Castling.rookTarget(move));
        remove(king, Castling.kingTarget(move));
        remove(rook, Castling.rookTarget(move));
        put(king, Move.from(move));
        put(rook, Move.to(move));
    }

    private void findChecksAndPins(State state) {
        int king = kingSquare(sideToMove);
        long theirs = theirs();
        long occupied = occupied();
        long checkers = theirs
                & ((Attacks.pawn(sideToMove, king) & ofType(Piece.PAWN))
                        | (Attacks.knight(king) & ofType(Piece.KNIGHT)));
        long snipers = theirs
                & ((Attacks.diagonals(king) & diagonalSliders()) | (Attacks.orthogonals(king) & orthogonalSliders()));
        long shields = 0;
        for (; snipers != 0; snipers = Bitboards.withoutFirst(snipers)) {
            long blockers = Attacks.between(king, Bitboards.first(snipers)) & occupied;
            if (blockers == 0) {
                checkers |= Long.lowestOneBit(snipers);
            } else if (!Bitboards.hasSeveral(blockers)) {
                shields |= blockers;
            }
        }
        state.checkers = checkers;
        state.pinned = shields & ~theirs;
    }
}
