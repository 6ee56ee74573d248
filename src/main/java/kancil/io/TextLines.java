package kancil.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The numbered lines of an {@link InputFile}, each of at most {@link LineReader#MAX_LENGTH} bytes. After a
 * {@link LineReader.LineTooLongException} comes the next line, and after a {@link DamagedInputException} the end.
 */
public final class TextLines implements Closeable {
    private static final int START_BYTES = 256;

    private static final int STRAY_ZEROS = 2;

    // Zeros at the very end are only padding.
    private static final Pattern BINARY = Pattern.compile("\\x00[^\\x00\\s]");

    /** Compressed input that ends too early or makes no sense. The whole lines before the damage have been given. */
    public static final class DamagedInputException extends IOException {
        private static final long serialVersionUID = 1;

        DamagedInputException(String message, Throwable cause) {
            super(message, cause);
        }
    }

    private final DecompressedStream members;
    private final Charset namedEncoding;
    private Charset encoding;
    private @Nullable LineReader lines;

    private TextLines(DecompressedStream members, Optional<Charset> encoding) {
        this.members = members;
        namedEncoding = encoding.orElse(UTF_8);
        this.encoding = namedEncoding;
    }

    /**
     * Opens an input's text.
     *
     * @param encoding counts unless the text starts with a byte order mark; UTF-8 if there is neither
     * @param extensions such as "pgn": of a zip's members, those with another one are passed over
     */
    public static TextLines open(InputFile input, Optional<Charset> encoding, String... extensions) throws IOException {
        return of(input.openBytes(), input.toString(), encoding, extensions);
    }

    /** Reads a stream likewise. Nothing is read before the first line is asked for. */
    public static TextLines of(InputStream in, String name, Optional<Charset> encoding, String... extensions) {
        return new TextLines(new DecompressedStream(in, name, List.of(extensions)), encoding);
    }

    /** Returns the next line without its end, or null after the last. Bytes that make no character become U+FFFD. */
    public @Nullable String next() throws IOException {
        String bytes = nextBytes();
        return bytes == null ? null : new String(bytes.getBytes(ISO_8859_1), encoding);
    }

    /** Returns the next line undecoded, with one character for each of its bytes in the {@link #encoding}. */
    public @Nullable String nextBytes() throws IOException {
        while (true) {
            String line = lines == null ? null : lines.next();
            if (lines != null && lines.isAtEnd()) {
                members.requireSound();
            }
            if (line != null) {
                return line;
            }
            if (!openNextMember()) {
                members.requireSound();
                return null;
            }
        }
    }

    /** Passes over a line, which is much faster than reading it, and tells whether there was one. */
    public boolean skip() throws IOException {
        return (lines != null && lines.skip()) || nextBytes() != null;
    }

    /** Passes over whole lines of at least so many bytes in all, faster still, and tells whether more follow. */
    public boolean skipAbout(int bytes) throws IOException {
        return (lines != null && lines.skipAbout(bytes)) || nextBytes() != null;
    }

    /** Returns the encoding of the line last read. It always agrees with ASCII: UTF-16 and its like come as UTF-8. */
    public Charset encoding() {
        return encoding;
    }

    /** Returns the name of the file, with that of its member if it is a zip. */
    public String source() {
        return members.name();
    }

    /** Returns the number of the line last read, from 1. */
    public int number() {
        return lines == null ? 0 : lines.number();
    }

    /** Returns "source:number" for the line last read. */
    public String place() {
        return source() + ":" + number();
    }

    @Override
    public void close() throws IOException {
        members.close();
    }

    private boolean openNextMember() throws IOException {
        if (!members.advance()) {
            return false;
        }
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(members)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        encoding = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : namedEncoding;
        InputStream bytes = marked;
        if (!agreesWithAscii(encoding)) {
            bytes = ReaderInputStream.builder()
                    .setReader(new InputStreamReader(marked, encoding))
                    .setCharset(UTF_8)
                    .get();
            encoding = UTF_8;
        }
        lines = new LineReader(new InputStreamReader(requireText(bytes), ISO_8859_1), members.name());
        return true;
    }

    // Only what has come already is looked at, since a pipe may wait for an answer to its first line.
    private InputStream requireText(InputStream bytes) throws IOException {
        InputStream in = new BufferedInputStream(bytes);
        in.mark(START_BYTES);
        byte[] start = new byte[START_BYTES];
        int count = Math.max(0, in.read(start));
        in.reset();
        if (BINARY.matcher(new String(start, 0, count, ISO_8859_1)).results().count() > STRAY_ZEROS) {
            throw new IOException(members.name() + " is not a text file. If it is UTF-16 without a byte order mark,"
                    + " give --encoding UTF-16LE or UTF-16BE");
        }
        return in;
    }

    private static boolean agreesWithAscii(Charset charset) {
        String sample = "[a]\n";
        return charset.canEncode() && Arrays.equals(sample.getBytes(charset), sample.getBytes(UTF_8));
    }
}
