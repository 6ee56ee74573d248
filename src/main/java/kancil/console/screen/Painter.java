package kancil.console.screen;

import java.util.List;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.MouseTracking;
import org.jline.utils.AttributedCharSequence.ForceMode;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;

/** Owns the terminal's alternate screen. It repaints whole rows, since a figure may spill into the next cell. */
final class Painter {
    // The size of a terminal that does not tell its own.
    static final int USUAL_COLUMNS = 80;
    static final int USUAL_ROWS = 24;

    /** Most terminals that call themselves plain xterm or screen have these too, and eight could not show a board. */
    private static final int COLORS = 256;

    private final Terminal terminal;
    private List<AttributedString> painted = List.of();
    private int paintedCursor = -1;
    private boolean entered;

    Painter(Terminal terminal) {
        this.terminal = terminal;
    }

    int columns() {
        return terminal.getColumns() > 0 ? terminal.getColumns() : USUAL_COLUMNS;
    }

    int rows() {
        return terminal.getRows() > 0 ? terminal.getRows() : USUAL_ROWS;
    }

    void paint(List<AttributedString> rows, int cursorRow, int cursorColumn) {
        int columns = columns();
        int cursor = cursorRow * columns + cursorColumn;
        if (rows.equals(painted) && cursor == paintedCursor) {
            return;
        }
        if (!entered) {
            terminal.puts(Capability.enter_ca_mode);
            terminal.trackMouse(MouseTracking.Normal);
            entered = true;
        }
        terminal.puts(Capability.cursor_invisible);
        for (int row = 0; row < rows.size(); row++) {
            if (row >= painted.size() || !rows.get(row).equals(painted.get(row))) {
                terminal.puts(Capability.cursor_address, row, 0);
                // Writing in the very last cell would make some terminals scroll.
                AttributedString line =
                        rows.get(row).columnSubSequence(0, row == rows.size() - 1 ? columns - 1 : columns);
                terminal.writer().write(line.toAnsi(COLORS, ForceMode.None));
                if (line.columnLength() < columns) {
                    terminal.puts(Capability.clr_eol);
                }
            }
        }
        terminal.puts(Capability.cursor_address, cursorRow, cursorColumn);
        terminal.puts(Capability.cursor_normal);
        terminal.flush();
        painted = rows;
        paintedCursor = cursor;
    }

    /** Makes the next painting a complete one. */
    void forget() {
        painted = List.of();
    }

    void leave() {
        if (entered) {
            terminal.trackMouse(MouseTracking.Off);
            terminal.puts(Capability.exit_ca_mode);
            terminal.flush();
            entered = false;
            forget();
        }
    }
}
