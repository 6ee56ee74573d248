package kancil.notation;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;

/**
 * What a file does not say about itself, and is never guessed.
 *
 * @param encoding counts unless the file has a byte order mark. Without either, text is shown as UTF-8.
 */
public record Dialect(Optional<Charset> encoding, PieceLetters language) {
    public static final Dialect STANDARD = new Dialect(Optional.empty(), PieceLetters.EN);

    /** Takes a name such as {@code windows-1252}, and refuses an unknown one with a {@link NotationException}. */
    public Dialect withEncoding(String name) {
        try {
            return new Dialect(Optional.of(Charset.forName(name)), language);
        } catch (IllegalArgumentException unknown) {
            throw new NotationException(
                    Excerpt.of(name) + " is not an encoding, such as UTF-8, windows-1252 or windows-1251");
        }
    }

    /** Takes a code such as {@code de}, and refuses an unknown one with a {@link NotationException}. */
    public Dialect withLanguage(String code) {
        return new Dialect(encoding, PieceLetters.of(code));
    }

    /** Returns the encoding in which to write. PGN's own signs must be ASCII, which rules out UTF-16. */
    public Charset writtenEncoding() {
        return encoding.filter(named -> named.canEncode() && Arrays.equals("[".getBytes(named), new byte[] {'['}))
                .orElse(StandardCharsets.UTF_8);
    }

    /** Says that a file has letters that are shown wrongly, and what settles that. */
    public static String adviceOnEncoding(String file) {
        return file + " is not UTF-8, so some letters show wrongly; give its --encoding, such as windows-1252";
    }
}
