package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A tag's value or a comment. PGN files do not name their encoding, so text from a file keeps its bytes, and is shown in
 * the encoding that it was read with. Typed text becomes UTF-8.
 */
public final class PgnText {
    /** One character for each byte. */
    final String bytes;

    final Charset encoding;

    /** For a comment, how many of its move's variations come before it. */
    final int place;

    PgnText(String bytes) {
        this(bytes, UTF_8, 0);
    }

    PgnText(String bytes, Charset encoding, int place) {
        this.bytes = bytes;
        this.encoding = encoding;
        this.place = place;
    }

    public static PgnText of(String typed) {
        return new PgnText(new String(typed.getBytes(UTF_8), ISO_8859_1));
    }

    /** Makes one text of those that stand together, with {@code separator} between them. Each keeps its bytes. */
    public static List<PgnText> joined(List<PgnText> texts, String separator) {
        Map<Integer, PgnText> byPlace = new TreeMap<>();
        texts.forEach(text -> byPlace.merge(text.place, text, (first, second) -> first.plus(separator, second)));
        return List.copyOf(byPlace.values());
    }

    /** Returns this text without the matches of an ASCII pattern, such as an old {@code [%eval]}. */
    public PgnText without(Pattern pattern) {
        return new PgnText(pattern.matcher(bytes).replaceAll("").trim(), encoding, place);
    }

    public boolean isEmpty() {
        return bytes.isEmpty();
    }

    /** Returns the text to show. */
    @Override
    public String toString() {
        return new String(bytes.getBytes(ISO_8859_1), encoding);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PgnText text && bytes.equals(text.bytes) && place == text.place;
    }

    @Override
    public int hashCode() {
        return bytes.hashCode();
    }

    PgnText at(int newPlace) {
        return new PgnText(bytes, encoding, newPlace);
    }

    boolean isAscii() {
        return bytes.chars().allMatch(next -> next < 0x80);
    }

    /** Returns the same text in UTF-8. Bytes of an encoding that nobody has named stay as they are. */
    PgnText inUtf8() {
        return encoding.equals(UTF_8) ? this : of(toString()).at(place);
    }

    private PgnText plus(String separator, PgnText next) {
        if (isAscii() || next.isAscii() || encoding.equals(next.encoding)) {
            return new PgnText(bytes + separator + next.bytes, isAscii() ? next.encoding : encoding, place);
        }
        return inUtf8().plus(separator, next.inUtf8());
    }
}
