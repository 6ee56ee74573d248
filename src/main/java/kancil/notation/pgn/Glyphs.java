package kancil.notation.pgn;

import static java.util.Map.entry;

import java.util.Map;
import kancil.notation.Excerpt;
import kancil.notation.NotationException;

/** Numeric annotation glyphs, and the symbols that people write for them. */
final class Glyphs {
    private static final int HIGHEST = 255;
    private static final Map<String, Integer> SYMBOLS = Map.ofEntries(
            entry("!", 1),
            entry("?", 2),
            entry("!!", 3),
            entry("??", 4),
            entry("!?", 5),
            entry("?!", 6),
            entry("=", 10),
            entry("\u221e", 13),
            entry("+=", 14),
            entry("+/=", 14),
            entry("\u2a72", 14),
            entry("=+", 15),
            entry("=/+", 15),
            entry("\u2a71", 15),
            entry("+/-", 16),
            entry("\u00b1", 16),
            entry("-/+", 17),
            entry("\u2213", 17),
            entry("+-", 18),
            entry("-+", 19),
            entry("\u203c", 3),
            entry("\u2047", 4),
            entry("\u2049", 5),
            entry("\u2048", 6),
            entry("\u25a1", 7),
            entry("+\u2212", 18),
            entry("\u2212+", 19),
            entry("\u2a00", 22),
            entry("\u25cb", 26),
            entry("\u27f3", 32),
            entry("\u2191", 36),
            entry("\u2192", 40),
            entry("=/\u221e", 44),
            entry("\u21c6", 132),
            entry("\u2a01", 138),
            entry("\u2206", 140),
            entry("\u2313", 142),
            entry("N", 146),
            entry("D", 201));

    private Glyphs() {}

    static boolean isSymbol(String word) {
        return SYMBOLS.containsKey(word);
    }

    /** Reads a symbol, or a number such as {@code $14}. A longer run of marks counts as its first two. */
    static int parse(String glyph) {
        if (glyph.matches("\\$[0-9]{1,3}") && Integer.parseInt(glyph.substring(1)) <= HIGHEST) {
            return Integer.parseInt(glyph.substring(1));
        }
        Integer nag = SYMBOLS.get(glyph.matches("[!?]{3,}") ? glyph.substring(0, 2) : glyph);
        if (nag == null) {
            throw new NotationException(Excerpt.of(glyph) + " is not a glyph from $0 to $" + HIGHEST);
        }
        return nag;
    }

    /** Tells whether a character outside ASCII is a symbol by itself, and so may touch a move or another one. */
    static boolean isSign(char character) {
        return character >= 0x80 && SYMBOLS.containsKey(String.valueOf(character));
    }
}
