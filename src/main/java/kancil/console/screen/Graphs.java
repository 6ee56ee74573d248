package kancil.console.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kancil.console.view.Scoresheet;
import kancil.study.Chart;
import org.jline.utils.AttributedStringBuilder;

/** Draws White's winning chances: move by move after a review, and as a bar in an analysis. */
final class Graphs {
    private static final char FULL = '\u2588';

    private Graphs() {}

    /** White's share rises from the bottom. The move on the board and the mistakes have their own colours. */
    static List<Strip> game(Scoresheet sheet, int columns, int rows) {
        List<Scoresheet.Point> all = sheet.graph();
        List<Scoresheet.Point> shown = Scoresheet.Point.spread(all, columns, true);
        long onMainLine = sheet.moves().stream()
                .limit(sheet.played())
                .filter(move -> !move.isInSideLine())
                .count();
        int cursor = onMainLine == 0 ? -1 : (int) ((2 * onMainLine - 1) * columns / (2L * all.size()));
        List<Strip> strips = new ArrayList<>();
        for (String bars : Chart.bars(
                shown.stream().map(point -> (point.chances() + 1) / 2).toList(), rows, true)) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            for (int column = 0; column < columns; column++) {
                Scoresheet.Point point = shown.get(column);
                int white = point.isSerious() ? Palette.ofMark(point.mark()).orElseThrow() : Palette.GRAPH_WHITE;
                int black = column == cursor ? Palette.GRAPH_CURSOR : Palette.FRAME;
                // A mistake that leaves White nothing has no bar to show its colour in.
                char bar = point.isSerious() && strips.size() == rows - 1 && bars.charAt(column) < '\u2582'
                        ? '\u2582'
                        : bars.charAt(column);
                int ink = column == cursor && !point.isSerious() ? Palette.GRAPH_CURSOR_BAR : white;
                // Some fonts leave a gap above a full block, which a background of its own colour hides.
                line.append(String.valueOf(bar), Palette.on(bar == FULL ? ink : black, ink));
            }
            strips.add(new Strip(
                    line.toAttributedString(),
                    x -> Optional.of("goto " + sheet.number(Scoresheet.Point.indexAt(all, x, columns)))));
        }
        return strips;
    }

    /** Draws a share from 0 to 1, growing from the left. */
    static Strip bar(double share, int columns, int color) {
        int filled = (int) Math.round(share * columns);
        String text = String.valueOf(FULL).repeat(filled) + " ".repeat(columns - filled);
        return Strip.inert(text, Palette.on(Palette.FRAME, color));
    }
}
