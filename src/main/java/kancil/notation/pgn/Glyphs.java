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
            entry("N", 146));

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
}
