package kancil.cli.study;

import java.io.PrintWriter;
import java.util.List;

/** Lines at a terminal that are redrawn in place. */
final class LiveLines {
    private static final String ESCAPE = "\u001b[";

    /** A line that wrapped would upset the count of rows, so the terminal is told to cut it. */
    private static final String NO_WRAP = ESCAPE + "?7l";

    private static final String WRAP = ESCAPE + "?7h";

    /** More rows than a small window has could not be gone back to. */
    private static final int MOST_ROWS = 20;

    private final PrintWriter out;
    private int rows;

    LiveLines(PrintWriter out) {
        this.out = out;
    }

    /** Replaces the lines shown last; none leave the place clear. */
    void show(List<String> lines) {
        StringBuilder text = new StringBuilder(rows > 0 ? ESCAPE + rows + "F" + ESCAPE + "J" : "").append(NO_WRAP);
        rows = Math.min(MOST_ROWS, lines.size());
        lines.subList(0, rows).forEach(line -> text.append(line).append('\n'));
        out.print(text.append(WRAP));
        out.flush();
    }
}
