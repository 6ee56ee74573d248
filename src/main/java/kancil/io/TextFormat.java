package kancil.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;

/**
 * A kind of text file that grows at its end.
 *
 * @param name what it is called in messages
 * @param gap the blank lines between one addition and the next
 * @param recognizes tells from a file's start, with one character for each byte, whether it is of this kind
 */
public record TextFormat(String name, int gap, Predicate<String> recognizes) {
    private static final int START_BYTES = 64 * 1024;
    private static final String UTF_8_MARK = "\u00ef\u00bb\u00bf";

    /** What bytes are fit to stand beside. */
    private enum Repertoire {
        ASCII,
        UNICODE,
        OTHER
    }

    /**
     * Adds lines to a file, or creates it. Whatever other Kancils add meanwhile is kept, and a kill leaves the lines
     * there whole or not at all. A file of another kind or encoding is refused.
     */
    public void append(Path file, byte[] lines) throws IOException {
        if (Compression.isNamedBy(file)) {
            throw refusal(file, "is named as a compressed file");
        }
        AtomicFile.locked(file, () -> {
            AtomicFile.write(file, out -> {
                if (Files.exists(file) && Files.size(file) > 0) {
                    requireFit(file, lines);
                    Files.copy(file, out);
                    for (int ends = finalLineEnds(file); ends <= gap; ends++) {
                        out.write('\n');
                    }
                }
                out.write(lines);
            });
            return file;
        });
    }

    private void requireFit(Path file, byte[] lines) throws IOException {
        String start;
        try (InputStream in = Files.newInputStream(file)) {
            start = new String(in.readNBytes(START_BYTES), ISO_8859_1);
        }
        if (start.indexOf(0) >= 0 || start.startsWith("\u00ff\u00fe") || start.startsWith("\u00fe\u00ff")) {
            throw refusal(file, "is compressed, UTF-16 or no text at all");
        }
        if (!recognizes.test(start.startsWith(UTF_8_MARK) ? start.substring(UTF_8_MARK.length()) : start)) {
            throw refusal(file, "is not " + name);
        }
        Repertoire added = repertoire(new ByteArrayInputStream(lines));
        Repertoire present = added == Repertoire.ASCII ? added : repertoire(Files.newInputStream(file));
        if (present != Repertoire.ASCII && present != added) {
            throw refusal(file, "has another encoding than the new text");
        }
    }

    private static IOException refusal(Path file, String reason) {
        return new IOException(file + " " + reason + ", so nothing was added to it; name another file");
    }

    private static Repertoire repertoire(InputStream in) throws IOException {
        try (Reader text = new InputStreamReader(in, UTF_8.newDecoder())) {
            int bits = 0;
            char[] buffer = new char[8192];
            for (int count = text.read(buffer); count > 0; count = text.read(buffer)) {
                for (int index = 0; index < count; index++) {
                    bits |= buffer[index];
                }
            }
            return bits < 0x80 ? Repertoire.ASCII : Repertoire.UNICODE;
        } catch (CharacterCodingException notUtf8) {
            return Repertoire.OTHER;
        }
    }

    private int finalLineEnds(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - (gap + 1L) * "\r\n".length()));
            int ends = 0;
            for (byte next : in.readAllBytes()) {
                if (next != '\r') {
                    ends = next == '\n' ? ends + 1 : 0;
                }
            }
            return ends;
        }
    }
}
