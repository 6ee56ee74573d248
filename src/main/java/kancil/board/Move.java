package kancil.board;

/**
 * Moves in 16 bits: origin, target, and four bits for the kind. Castling is written as the king taking its own rook,
 * which serves chess and Chess960 alike.
 */
public final class Move {
    /** No move at all; in a game's history, a pass. */
    public static final int NONE = 0;

    static final int QUIET = 0;
    static final int CASTLING = 1 << 12;
    static final int CAPTURE = 4 << 12;
    static final int EN_PASSANT = 5 << 12;

    /** May be combined with {@link #CAPTURE}; the two low bits of the kind name the new piece. */
    static final int PROMOTION = 8 << 12;

    private static final int KIND_MASK = 15 << 12;

    private Move() {}

    static int of(int from, int to, int kind) {
        return from | (to << 6) | kind;
    }

    static int promotionKind(int type) {
        return PROMOTION | ((type - Piece.KNIGHT) << 12);
    }

    static int kind(int move) {
        return move & KIND_MASK;
    }

    public static int from(int move) {
        return move & 63;
    }

    /** Returns the target square, which for castling is the rook's. */
    public static int to(int move) {
        return (move >> 6) & 63;
    }

    /** Returns origin and target as one number below 4096. */
    public static int fromTo(int move) {
        return move & 4095;
    }

    /** Returns the square that a capture empties: the target, except en passant. */
    public static int capturedSquare(int move) {
        return isEnPassant(move) ? to(move) ^ 8 : to(move);
    }

    public static boolean isCapture(int move) {
        return (move & CAPTURE) != 0;
    }

    public static boolean isPromotion(int move) {
        return (move & PROMOTION) != 0;
    }

    public static boolean isUnderPromotion(int move) {
        return isPromotion(move) && promotionType(move) != Piece.QUEEN;
    }

    /** Tells whether the move changes the material: a capture or a promotion. All other moves are quiet. */
    public static boolean isNoisy(int move) {
        return (move & (CAPTURE | PROMOTION)) != 0;
    }

    public static boolean isCastling(int move) {
        return kind(move) == CASTLING;
    }

    public static boolean isEnPassant(int move) {
        return kind(move) == EN_PASSANT;
    }

    /** Returns the piece type that a promotion makes. */
    public static int promotionType(int move) {
        return Piece.KNIGHT + ((move >> 12) & 3);
    }

    /** Writes a move in coordinates: {@code e2e4}, {@code e7e8q}, {@code e1g1}, and {@code 0000} for {@link #NONE}. */
    public static String name(int move) {
        return name(move, false);
    }

    /**
     * Writes a move in coordinates.
     *
     * @param kingTakesRook whether to write even standard castling as {@code e1h1}, as Chess960 does
     */
    public static String name(int move, boolean kingTakesRook) {
        if (move == NONE) {
            return "0000";
        }
        String squares =
                Square.name(from(move)) + Square.name(kingTakesRook ? to(move) : Castling.standardTarget(move));
        return isPromotion(move) ? squares + Piece.letter(Piece.of(Color.BLACK, promotionType(move))) : squares;
    }
}
