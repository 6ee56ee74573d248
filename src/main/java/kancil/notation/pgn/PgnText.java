package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A tag's value or a comment. PGN files do not name their encoding, so text from a file keeps its bytes; typed text
 * becomes UTF-8, and all text is shown as UTF-8.
 */
public final class PgnText {
    /** One character for each byte. */
    final String bytes;

    PgnText(String bytes) {
        this.bytes = bytes;
    }

    public static PgnText of(String typed) {
        return new PgnText(new String(typed.getBytes(UTF_8), ISO_8859_1));
    }

    /** Returns this text without the matches of an ASCII pattern, such as an old {@code [%eval]}. */
    public PgnText without(Pattern pattern) {
        return new PgnText(pattern.matcher(bytes).replaceAll("").trim());
    }

    public boolean isEmpty() {
        return bytes.isEmpty();
    }

    /** Returns the text to show. */
    @Override
    public String toString() {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PgnText text && bytes.equals(text.bytes);
    }

    @Override
    public int hashCode() {
        return bytes.hashCode();
    }
}
