package kancil.board;

/** Squares, from a1 = 0 through h1 = 7 to h8 = 63. Files and ranks count from 0. */
public final class Square {
    public static final int COUNT = 64;
    public static final int NONE = COUNT;

    public static final int FILE_A = 0;
    public static final int FILE_C = 2;
    public static final int FILE_D = 3;
    public static final int FILE_E = 4;
    public static final int FILE_F = 5;
    public static final int FILE_G = 6;
    public static final int FILE_H = 7;

    private Square() {}

    public static int of(int file, int rank) {
        return (rank << 3) | file;
    }

    public static int file(int square) {
        return square & 7;
    }

    public static int rank(int square) {
        return square >> 3;
    }

    /** Returns the square as {@code color} sees it, with its own back rank first. */
    public static int relative(int color, int square) {
        return square ^ (color * 56);
    }

    public static int relativeRank(int color, int square) {
        return rank(relative(color, square));
    }

    /** Returns what one step of a pawn of this colour adds to its square. */
    public static int forward(int color) {
        return 8 - 16 * color;
    }

    /** Returns the number of king steps between two squares. */
    public static int distance(int first, int second) {
        return Math.max(Math.abs(file(first) - file(second)), Math.abs(rank(first) - rank(second)));
    }

    public static String name(int square) {
        return new String(new char[] {(char) ('a' + file(square)), (char) ('1' + rank(square))});
    }

    /** Returns the square with this {@link #name}, or {@link #NONE}. */
    public static int fromName(String name) {
        if (name.length() != 2) {
            return NONE;
        }
        int file = name.charAt(0) - 'a';
        int rank = name.charAt(1) - '1';
        return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? of(file, rank) : NONE;
    }
}
