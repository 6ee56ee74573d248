package kancil.notation;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The letters that a language has for king, queen, rook, bishop and knight. */
public enum PieceLetters {
    EN("K Q R B N"),
    CS("K D V S J"),
    DA("K D T L S"),
    DE("K D T L S"),
    ES("R D T A C"),
    FI("K D T L R"),
    FR("R D T F C"),
    HU("K V B F H"),
    IT("R D T A C"),
    NL("K D T L P"),
    NO("K D T L S"),
    PL("K H W G S"),
    PT("R D T B C"),
    RO("R D T N C"),
    RU("Кр Ф Л С К"),
    SV("K D T L S");

    private static final String ENGLISH = "KQRBN";

    // Russian text mixes the letters that look alike in its two alphabets.
    private static final String CYRILLIC = "асехрКСО";
    private static final String LATIN = "acexpKCO";

    private final String letters;

    PieceLetters(String letters) {
        this.letters = letters;
    }

    /** Reads a code such as {@code de}. */
    public static PieceLetters of(String code) {
        for (PieceLetters language : values()) {
            if (language.toString().equalsIgnoreCase(code)) {
                return language;
            }
        }
        String codes = Arrays.stream(values()).map(String::valueOf).collect(Collectors.joining(", "));
        throw new NotationException(Excerpt.of(code) + " is none of the languages " + codes);
    }

    /**
     * Respells a move for {@link San}.
     *
     * @throws MoveException if it names a piece by an English letter that this language lacks
     */
    String toEnglish(String move) {
        if (this == EN) {
            return move;
        }
        List<String> pieces = List.of(lookAlikesInLatin(letters).split(" "));
        String text = lookAlikesInLatin(move);
        StringBuilder english = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            int piece = pieceAt(text, at, pieces);
            if (piece < 0 && ENGLISH.indexOf(text.charAt(at)) >= 0) {
                throw new MoveException(
                        MoveException.Kind.MALFORMED, Excerpt.of(move) + " is not a move in --language " + this);
            }
            english.append(piece < 0 ? text.charAt(at) : ENGLISH.charAt(piece));
            at += piece < 0 ? 1 : pieces.get(piece).length();
        }
        return english.toString();
    }

    /** Tells whether a move's text starts with the king's letter. */
    public boolean namesKing(String move) {
        return lookAlikesInLatin(move).startsWith(lookAlikesInLatin(letters.substring(0, letters.indexOf(' '))));
    }

    /** Returns the code, such as {@code de}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static int pieceAt(String text, int at, List<String> pieces) {
        for (int piece = 0; piece < pieces.size(); piece++) {
            if (text.startsWith(pieces.get(piece), at)) {
                return piece;
            }
        }
        return -1;
    }

    private static String lookAlikesInLatin(String text) {
        String latin = text;
        for (int index = 0; index < CYRILLIC.length(); index++) {
            latin = latin.replace(CYRILLIC.charAt(index), LATIN.charAt(index));
        }
        return latin;
    }
}
