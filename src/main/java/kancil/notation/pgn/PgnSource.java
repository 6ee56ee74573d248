package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import kancil.io.TextLines;
import org.jspecify.annotations.Nullable;

/** Gives the lexer its lines as UTF-8, one character for each byte, and keeps the file's own bytes for copying. */
final class PgnSource {
    private static final int MAX_KEPT_BYTES = 2 * GameParser.MAX_TEXT_LENGTH;

    /** About what a line costs beyond its bytes, so that millions of empty ones count too. */
    private static final int LINE_OVERHEAD = 32;

    private final TextLines lines;
    private final List<String> kept = new ArrayList<>();
    private long keptBytes;
    private boolean complete = true;

    // Where the entry starts in the first line that is kept.
    private int firstColumn;

    PgnSource(TextLines lines) {
        this.lines = lines;
    }

    @Nullable
    String nextLine() throws IOException {
        String bytes;
        try {
            bytes = lines.nextBytes();
        } catch (IOException trouble) {
            complete = false;
            throw trouble;
        }
        if (bytes == null) {
            return null;
        }
        keptBytes += bytes.length() + LINE_OVERHEAD;
        if (keptBytes > MAX_KEPT_BYTES) {
            complete = false;
            kept.clear();
        }
        kept.add(bytes);
        return encoding().equals(UTF_8) ? bytes : recode(bytes, encoding(), UTF_8);
    }

    Charset encoding() {
        return lines.encoding();
    }

    int lineNumber() {
        return lines.number();
    }

    String name() {
        return lines.source();
    }

    /**
     * Ends an entry before a column of the present line, or of one so many lines back. Returns its bytes, or null if
     * some were not kept.
     */
    @Nullable
    String cutAt(int linesBack, int column) {
        int index = kept.size() - 1 - linesBack;
        if (index < 0) {
            kept.clear();
            complete = false;
            return null;
        }
        List<String> rest = List.copyOf(kept.subList(index, kept.size()));
        int split = inOwnBytes(rest.get(0), column);
        kept.subList(index, kept.size()).clear();
        kept.add(rest.get(0).substring(0, split));
        String entry = cut();
        kept.addAll(rest);
        firstColumn = split;
        return entry;
    }

    /** Ends an entry after all that has been read. */
    @Nullable
    String cut() {
        String entry = complete ? String.join("\n", kept).substring(firstColumn).trim() : null;
        kept.clear();
        keptBytes = 0;
        firstColumn = 0;
        complete = true;
        return entry;
    }

    /** The lexer counts its columns in UTF-8. */
    private int inOwnBytes(String bytes, int column) {
        if (column == 0 || encoding().equals(UTF_8)) {
            return Math.min(column, bytes.length());
        }
        String line = recode(bytes, encoding(), UTF_8);
        String before = line.substring(0, Math.min(column, line.length()));
        return Math.min(recode(before, UTF_8, encoding()).length(), bytes.length());
    }

    static String recode(String bytes, Charset from, Charset to) {
        return new String(new String(bytes.getBytes(ISO_8859_1), from).getBytes(to), ISO_8859_1);
    }
}
