package kancil.syzygy.index;

import java.util.ArrayList;
import java.util.List;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;

/**
 * The men of an ending, kings included.
 *
 * @param key how many there are of each piece, four bits to a piece
 */
public record MaterialKey(long key) {
    public static final int MAX_MEN = 7;

    private static final int COUNT_BITS = 4;
    private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;
    private static final long WHITE_COUNTS = 0x0f0f0f0f0f0fL;

    /** Returns the key of a position that has no more men than a table can. */
    public static long keyOf(Board board) {
        long key = 0;
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            key += unit(piece) * Long.bitCount(board.pieces(Piece.color(piece), Piece.type(piece)));
        }
        return key;
    }

    public static MaterialKey of(int... pieces) {
        long key = 0;
        for (int piece : pieces) {
            key += unit(piece);
        }
        return new MaterialKey(key);
    }

    /** Lists the endings of so many men that have a table. In a table White has more men, or else the heavier ones. */
    public static List<MaterialKey> endings(int men) {
        List<MaterialKey> endings = new ArrayList<>();
        for (int blackMen = 1; 2 * blackMen <= men; blackMen++) {
            for (long white : whiteArmies(men - blackMen, Piece.QUEEN)) {
                for (long black : whiteArmies(blackMen, Piece.QUEEN)) {
                    if (2 * blackMen < men || white >= black) {
                        endings.add(new MaterialKey(white + (black << COUNT_BITS)));
                    }
                }
            }
        }
        return endings;
    }

    int count(int piece) {
        return (int) (key >>> (COUNT_BITS * piece)) & COUNT_MASK;
    }

    public int men() {
        int men = 0;
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            men += count(piece);
        }
        return men;
    }

    /** Returns how many men have no twin of their type and colour. */
    int uniqueMen() {
        int unique = 0;
        for (int piece = 0; piece < Piece.COUNT; piece++) {
            unique += count(piece) == 1 ? 1 : 0;
        }
        return unique;
    }

    public int sidesWithPawns() {
        return Integer.signum(count(Piece.of(Color.WHITE, Piece.PAWN)))
                + Integer.signum(count(Piece.of(Color.BLACK, Piece.PAWN)));
    }

    /** Returns the key of the same ending with the colours exchanged. */
    public long flippedKey() {
        return ((key & WHITE_COUNTS) << COUNT_BITS) | ((key >>> COUNT_BITS) & WHITE_COUNTS);
    }

    public boolean isSymmetric() {
        return key == flippedKey();
    }

    /** Returns the name of the ending's files, such as {@code KRPvKR}. */
    public String name() {
        return letters(Color.WHITE) + "v" + letters(Color.BLACK);
    }

    private String letters(int color) {
        StringBuilder letters = new StringBuilder();
        for (int type = Piece.KING; type >= Piece.PAWN; type--) {
            letters.append(
                    String.valueOf(Piece.letter(Piece.of(Color.WHITE, type))).repeat(count(Piece.of(color, type))));
        }
        return letters.toString();
    }

    private static List<Long> whiteArmies(int men, int heaviestType) {
        if (men == 1) {
            return List.of(unit(Piece.of(Color.WHITE, Piece.KING)));
        }
        List<Long> armies = new ArrayList<>();
        for (int type = heaviestType; type >= Piece.PAWN; type--) {
            for (long rest : whiteArmies(men - 1, type)) {
                armies.add(rest + unit(Piece.of(Color.WHITE, type)));
            }
        }
        return armies;
    }

    private static long unit(int piece) {
        return 1L << (COUNT_BITS * piece);
    }
}
