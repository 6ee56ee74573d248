package kancil.console.screen;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import kancil.console.view.Scoresheet;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Draws the moves in pairs, filling columns from the top, and scrolled so that the move on the board is in sight. */
final class MoveList {
    private static final int NUMBER_COLUMNS = "123.".length();
    private static final int MOVE_COLUMNS = 10;
    private static final int PAIR_COLUMNS = NUMBER_COLUMNS + 2 * MOVE_COLUMNS;

    private final Scoresheet sheet;
    private final int rows;
    private final int across;
    private final int firstPair;

    private MoveList(Scoresheet sheet, int columns, int rows) {
        this.sheet = sheet;
        this.rows = rows;
        across = Math.max(1, columns / PAIR_COLUMNS);
        int currentPair = (sheet.firstPly() + Math.max(0, sheet.played() - 1)) / 2;
        int lastPair = (sheet.firstPly() + Math.max(0, sheet.moves().size() - 1)) / 2;
        int lastShown = Math.min(lastPair, currentPair + rows * across / 2);
        firstPair = Math.max(sheet.firstPly() / 2, lastShown + 1 - rows * across);
    }

    static List<Strip> draw(Scoresheet sheet, int columns, int rows) {
        MoveList list = new MoveList(sheet, columns, rows);
        return IntStream.range(0, rows).mapToObj(list::row).toList();
    }

    private Strip row(int row) {
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (int column = 0; column < across; column++) {
            int whites = whitesIndex(row, column);
            if (Math.max(0, whites) < sheet.moves().size()) {
                line.append(String.format(Locale.ROOT, "%3d.", (whites + sheet.firstPly()) / 2 + 1), Palette.QUIET);
                appendMove(line, whites);
                appendMove(line, whites + 1);
            }
        }
        return new Strip(line.toAttributedString(), x -> commandAt(row, x));
    }

    private Optional<String> commandAt(int row, int x) {
        int index = whitesIndex(row, x / PAIR_COLUMNS) + (x % PAIR_COLUMNS < NUMBER_COLUMNS + MOVE_COLUMNS ? 0 : 1);
        boolean isOnMove =
                x / PAIR_COLUMNS < across && index >= 0 && index < sheet.moves().size();
        return isOnMove ? Optional.of("goto " + sheet.number(index) + " side") : Optional.empty();
    }

    private int whitesIndex(int row, int column) {
        return 2 * (firstPair + column * rows + row) - sheet.firstPly();
    }

    private void appendMove(AttributedStringBuilder line, int index) {
        int end = line.length() + MOVE_COLUMNS;
        if (index < 0) {
            line.append(" ...", Palette.QUIET);
        } else if (index < sheet.moves().size()) {
            Scoresheet.Entry move = sheet.moves().get(index);
            line.append(" " + move.san() + move.mark() + " ", style(move, index));
        }
        line.setLength(Math.min(end, line.length()));
        line.append(" ".repeat(end - line.length()));
    }

    private AttributedStyle style(Scoresheet.Entry move, int index) {
        AttributedStyle plain = index >= sheet.played() ? Palette.QUIET : AttributedStyle.DEFAULT;
        OptionalInt color = Palette.ofMark(move.mark());
        AttributedStyle style =
                color.isPresent() ? plain.foreground(color.getAsInt()).bold() : plain;
        if (index == sheet.played() - 1) {
            style = color.isPresent()
                    ? Palette.on(color.getAsInt(), Palette.WHITE_PIECE).bold()
                    : Palette.CURRENT_MOVE;
        }
        return move.isInSideLine() ? style.italic().underline() : style;
    }
}
