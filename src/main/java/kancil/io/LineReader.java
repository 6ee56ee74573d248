package kancil.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads numbered lines of bounded length, so that no input can exhaust the heap. */
public final class LineReader implements Closeable {
    /** Room for a game of 200,000 plies in one {@code position} command. */
    public static final int MAX_LENGTH = 1_000_000;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** A line past {@link #MAX_LENGTH}. The reader can go on with the next line. */
    public static final class LineTooLongException extends IOException {
        private static final long serialVersionUID = 1;
        private static final int START_LENGTH = 100;

        private final String start;

        private LineTooLongException(String place, StringBuilder line) {
            super(place + ": a line has at most " + MAX_LENGTH + " characters");
            start = line.substring(0, START_LENGTH);
        }

        /** Returns how the line began, which tells what was lost with it. */
        public String start() {
            return start;
        }
    }

    private final Reader in;
    private final char[] buffer = new char[8192];
    private int position;
    private int limit;
    private final String source;
    private int number;
    private boolean afterReturn;
    private boolean inLongLine;

    /** {@code source} names the input in messages. */
    public LineReader(Reader in, String source) {
        this.in = in;
        this.source = source;
    }

    /** Opens a file of UTF-8 text. */
    public static LineReader open(Path file) throws IOException {
        return open(file, UTF_8);
    }

    public static LineReader open(Path file, Charset charset) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, where a file is needed");
        }
        return new LineReader(new InputStreamReader(Files.newInputStream(file), charset), file.toString());
    }

    /** Returns the next line without its end or a byte order mark, or null at the end of the input. */
    public @Nullable String next() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = read(); next >= 0; next = read()) {
            if (inLongLine) {
                inLongLine = next != '\n';
            } else if (next == '\n') {
                return counted(line);
            } else if (line.length() == MAX_LENGTH) {
                inLongLine = true;
                number++;
                throw new LineTooLongException(place(), line);
            } else if (next != BYTE_ORDER_MARK || !line.isEmpty()) {
                line.append((char) next);
                appendBuffered(line);
            }
        }
        return line.isEmpty() ? null : counted(line);
    }

    /** Tells whether text has been taken from the input that {@link #next} has not yet returned. */
    public boolean hasReadAhead() {
        boolean endOfLastLine = afterReturn && position < limit && buffer[position] == '\n';
        return position + (endOfLastLine ? 1 : 0) < limit;
    }

    /** Tells whether the input has ended, so that a line just returned had no line end. */
    boolean isAtEnd() {
        return limit < 0;
    }

    /** Returns the number of the line last read, from 1. */
    public int number() {
        return number;
    }

    /** Returns "source:number" for the line last read. */
    public String place() {
        return source + ":" + number;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    // Takes the rest of the line in one step, as far as it has been read already.
    private void appendBuffered(StringBuilder line) {
        int start = position;
        int end = Math.min(limit, start + MAX_LENGTH - line.length());
        while (position < end && buffer[position] != '\n' && buffer[position] != '\r') {
            position++;
        }
        line.append(String.valueOf(buffer, start, position - start));
    }

    private String counted(StringBuilder line) {
        number++;
        return line.toString();
    }

    // Gives every kind of line end as one \n, without waiting to see what follows a \r.
    private int read() throws IOException {
        int next = readBuffered();
        if (afterReturn && next == '\n') {
            next = readBuffered();
        }
        afterReturn = next == '\r';
        return afterReturn ? '\n' : next;
    }

    // BufferedReader would take a lock for each character.
    private int readBuffered() throws IOException {
        if (position >= limit) {
            position = 0;
            limit = in.read(buffer);
        }
        return limit < 0 ? -1 : buffer[position++];
    }
}
