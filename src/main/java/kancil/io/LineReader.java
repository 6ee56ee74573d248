package kancil.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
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
                String part = takeBuffered(MAX_LENGTH - line.length());
                if (line.isEmpty() && position < limit) {
                    // The usual case: the line's end is here already, so no more copies are needed.
                    read();
                    return counted(part);
                }
                line.append(part);
            }
        }
        return line.isEmpty() ? null : counted(line);
    }

    /** Passes over a line without making a string of it, and tells whether there was one. */
    boolean skip() throws IOException {
        int next = read();
        boolean found = next >= 0;
        while (next >= 0 && next != '\n') {
            next = read();
        }
        number += found ? 1 : 0;
        return found;
    }

    /** Passes over at least so many characters, to the end of a line, and tells whether the input goes on. */
    boolean skipAbout(int characters) throws IOException {
        for (int left = characters; left > 0 && limit >= 0; ) {
            for (int index = position; index < limit; index++) {
                number += buffer[index] == '\n' ? 1 : 0;
            }
            left -= limit - position;
            afterReturn = false;
            position = 0;
            limit = in.read(buffer);
        }
        return limit >= 0 && skip();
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

    // Takes the character just read and the rest of its line, as far as that has been read already.
    private String takeBuffered(int most) {
        int start = position - 1;
        int end = Math.min(limit, start + most);
        while (position < end && buffer[position] != '\n' && buffer[position] != '\r') {
            position++;
        }
        return String.valueOf(buffer, start, position - start);
    }

    private String counted(CharSequence line) {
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
