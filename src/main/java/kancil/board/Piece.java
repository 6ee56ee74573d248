package kancil.board;

import java.util.List;

/** Piece types, and pieces: a type and a colour in one int below {@link #COUNT}. */
public final class Piece {
    public static final int PAWN = 0;
    public static final int KNIGHT = 1;
    public static final int BISHOP = 2;
    public static final int ROOK = 3;
    public static final int QUEEN = 4;
    public static final int KING = 5;
    public static final int TYPE_COUNT = 6;

    public static final int COUNT = 12;

    /** What stands on an empty square. Its type is {@link #TYPE_COUNT}. */
    public static final int NONE = COUNT;

    private static final String LETTERS = "PpNnBbRrQqKk";
    private static final List<String> TYPE_NAMES = List.of("pawn", "knight", "bishop", "rook", "queen", "king");
    private static final int[] POINTS = {1, 3, 3, 5, 9, 0};

    private Piece() {}

    public static int of(int color, int type) {
        return (type << 1) | color;
    }

    public static int type(int piece) {
        return piece >> 1;
    }

    public static int color(int piece) {
        return piece & 1;
    }

    /** Returns the English letter: upper case for White, lower case for Black. */
    public static char letter(int piece) {
        return LETTERS.charAt(piece);
    }

    /** Returns the piece with this {@link #letter}, or {@link #NONE}. */
    public static int fromLetter(char letter) {
        int piece = LETTERS.indexOf(letter);
        return piece < 0 ? NONE : piece;
    }

    /** Returns a type's textbook value in pawns, and 0 for the king. */
    public static int points(int type) {
        return POINTS[type];
    }

    public static String typeName(int type) {
        return TYPE_NAMES.get(type);
    }
}
