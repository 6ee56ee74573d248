package kancil.console.screen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jline.utils.AttributedString;

/** What has been said, the newest last. */
final class Messages {
    private static final int KEPT_LINES = 2000;

    private final Deque<AttributedString> lines = new ArrayDeque<>();

    void add(AttributedString line) {
        lines.add(line);
        if (lines.size() > KEPT_LINES) {
            lines.remove();
        }
    }

    /** Returns the last rows of the text, wrapped; fewer if there are not so many. */
    List<AttributedString> tail(int rows, int columns) {
        List<AttributedString> newestFirst = new ArrayList<>();
        for (Iterator<AttributedString> older = lines.descendingIterator();
                older.hasNext() && newestFirst.size() < rows; ) {
            List<AttributedString> pieces = wrap(older.next(), columns);
            Collections.reverse(pieces);
            newestFirst.addAll(pieces);
        }
        List<AttributedString> tail = newestFirst.subList(0, Math.min(rows, newestFirst.size()));
        Collections.reverse(tail);
        return tail;
    }

    /** Breaks a line at spaces, where it has any. */
    static List<AttributedString> wrap(AttributedString line, int columns) {
        List<AttributedString> pieces = new ArrayList<>();
        AttributedString rest = line;
        while (rest.columnLength() > columns) {
            int fitting = Math.max(1, rest.columnSubSequence(0, columns).length());
            int space = rest.subSequence(0, Math.min(rest.length(), fitting + 1))
                    .toString()
                    .lastIndexOf(' ');
            pieces.add(rest.subSequence(0, space > 0 ? space : fitting));
            rest = rest.subSequence(space > 0 ? space + 1 : fitting, rest.length());
        }
        pieces.add(rest);
        return pieces;
    }
}
