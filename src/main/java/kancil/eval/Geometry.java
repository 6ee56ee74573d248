package kancil.eval;

import static kancil.board.Bitboards.east;
import static kancil.board.Bitboards.west;

import kancil.board.Bitboards;
import kancil.board.Color;
import kancil.board.Square;

/** Shapes and distances on the board. */
public final class Geometry {
    public static final long QUEENSIDE = 0x0f0f0f0f0f0f0f0fL;
    public static final long CENTER = 0x0000001818000000L;
    public static final long CENTER_FILES = 0x3c3c3c3c3c3c3c3cL;

    private static final int LAST = 7;
    private static final long[] KING_ZONES = new long[Square.COUNT];
    private static final byte[] GAPS = new byte[Square.COUNT * Square.COUNT];

    static {
        for (int from = 0; from < Square.COUNT; from++) {
            long middle = Bitboards.of(Square.of(offEdge(Square.file(from)), offEdge(Square.rank(from))));
            KING_ZONES[from] = middle | around(middle);
            for (int to = 0; to < Square.COUNT; to++) {
                GAPS[from * Square.COUNT + to] = (byte) Square.of(
                        Math.abs(Square.file(from) - Square.file(to)), Math.abs(Square.rank(from) - Square.rank(to)));
            }
        }
    }

    private Geometry() {}

    /** Returns the squares in front of any of these, as {@code color} sees it. */
    public static long ahead(int color, long squares) {
        return color == Color.WHITE ? fillUp(squares << 8) : fillDown(squares >>> 8);
    }

    public static long behind(int color, long squares) {
        return ahead(Color.opposite(color), squares);
    }

    public static long stepBack(int color, long squares) {
        return Bitboards.forward(Color.opposite(color), squares);
    }

    /** Returns the whole files that these squares lie on. */
    public static long files(long squares) {
        return (fillDown(squares) & Bitboards.RANK_1) * Bitboards.FILE_A;
    }

    public static long beside(long squares) {
        return east(squares) | west(squares);
    }

    /** Returns the squares a king's step from any of these. */
    public static long around(long squares) {
        long row = squares | beside(squares);
        return beside(squares) | (row << 8) | (row >>> 8);
    }

    /** Returns squares given for White as they lie for {@code color}. */
    public static long relative(int color, long squares) {
        return color == Color.WHITE ? squares : Long.reverseBytes(squares);
    }

    /** Returns the three-by-three block at a king, moved inward where it would overhang the edge. */
    public static long kingZone(int king) {
        return KING_ZONES[king & 63];
    }

    /** Returns the three files of a king's zone. */
    public static long flank(int king) {
        return (Bitboards.FILE_A * 0b111) << (offEdge(Square.file(king)) - 1);
    }

    /** Returns how many files and ranks two squares are apart, in the form of a square. */
    public static int gap(int from, int to) {
        return GAPS[(from * Square.COUNT + to) & 4095];
    }

    /** Returns how far a file or rank is from the nearer edge. */
    public static int fromEdge(int line) {
        return Math.min(line, LAST - line);
    }

    /** Returns the nearest file or rank that is not an edge. */
    public static int offEdge(int line) {
        return Math.max(1, Math.min(line, LAST - 1));
    }

    public static int promotionSquare(int color, int pawn) {
        return Square.relative(color, Square.of(Square.file(pawn), LAST));
    }

    /** Returns 1 if there is any square in the set and 0 if not, without a branch to mispredict. */
    public static int any(long squares) {
        return (int) ((squares | -squares) >>> 63);
    }

    private static long fillUp(long squares) {
        long filled = squares | (squares << 8);
        filled |= filled << 16;
        return filled | (filled << 32);
    }

    private static long fillDown(long squares) {
        long filled = squares | (squares >>> 8);
        filled |= filled >>> 16;
        return filled | (filled >>> 32);
    }
}
