package kancil.notation.pgn;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import kancil.notation.Excerpt;
import kancil.notation.NotationException;
import kancil.notation.Variant;
import org.jspecify.annotations.Nullable;

/** The tags that bear on the moves, and the spellings of their values. */
final class Tags {
    static final String RESULT = "Result";
    static final String FEN = "FEN";
    static final String SET_UP = "SetUp";
    static final String VARIANT = "Variant";

    static final String UNFINISHED = "*";
    static final String DOUBLE_FORFEIT = "0-0";
    static final String NAME = "[A-Za-z0-9][A-Za-z0-9_+#=:-]*+";

    private static final Pattern CHESS960_NAMES = Pattern.compile(".*960|fischerr?andom.*|d?frc|freestyle.*|wildfr");

    /** The chess servers' shuffled and odd starts, which keep the rules. */
    private static final Pattern WILD_NAMES = Pattern.compile("wild[0-8]a?");

    private static final Set<String> STANDARD_NAMES =
            Set.of("", "standard", "normal", "chess", "classical", "fromposition", "odds", "oddschess");

    private Tags() {}

    static String checkedName(String name) {
        if (!name.matches(NAME)) {
            throw new NotationException(Excerpt.of(name) + " cannot be the name of a tag");
        }
        return name;
    }

    /** Mends the letter case of these tags' names: overlooking one would change the game. */
    static String standardName(String name) {
        for (String standard : List.of(RESULT, FEN, SET_UP, VARIANT)) {
            if (standard.equalsIgnoreCase(name)) {
                return standard;
            }
        }
        return name;
    }

    /** Returns the standard spelling of a result, or null if the text is none. */
    static @Nullable String result(String text) {
        return switch (text.replace(" ", "").replace('\u2013', '-')) {
            case "1-0", "1:0" -> "1-0";
            case "0-1", "0:1" -> "0-1";
            case "1/2-1/2", "1/2", "0.5-0.5", "\u00bd-\u00bd" -> "1/2-1/2";
            case UNFINISHED -> UNFINISHED;
            default -> null;
        };
    }

    static boolean isUnknown(String value) {
        return value.isBlank() || value.equals("?");
    }

    static Variant variant(String value) {
        String name = plain(value);
        if (STANDARD_NAMES.contains(name) || needsFen(value)) {
            return Variant.STANDARD;
        }
        if (CHESS960_NAMES.matcher(name).matches()) {
            return Variant.CHESS960;
        }
        throw new NotationException("the variant " + Excerpt.of(value) + " is neither chess nor Chess960");
    }

    static boolean needsFen(String variant) {
        return WILD_NAMES.matcher(plain(variant)).matches();
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }
}
