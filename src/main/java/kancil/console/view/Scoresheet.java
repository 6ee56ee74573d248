package kancil.console.view;

import java.util.List;
import java.util.stream.IntStream;
import kancil.study.Chart;

/**
 * The line of play through the position on the board, and what is noted there.
 *
 * @param firstPly the plies before the first of the moves, counted from White's first move
 * @param played how many of them are on the board; a replay has more to come
 * @param opening empty if it has no name
 * @param sideLines their first moves, as {@code enter} numbers them
 * @param graph one point for each move of the main line; empty unless the game has been reviewed
 */
public record Scoresheet(
        List<Entry> moves,
        int firstPly,
        int played,
        String opening,
        List<String> sideLines,
        String comment,
        List<Point> graph) {

    /** A move in SAN, and its mark such as {@code ?!}, if any. */
    public record Entry(String san, String mark, boolean isInSideLine) {}

    /** White's winning chances after a move, from -1 to 1, and the move's mark. */
    public record Point(double chances, String mark) {
        public boolean isSerious() {
            return mark.equals("?") || mark.equals("??");
        }

        /** Fits points to at most so many columns, or to exactly so many if {@code stretches}. */
        public static List<Point> spread(List<Point> points, int columns, boolean stretches) {
            int width = stretches ? columns : Math.min(columns, points.size());
            return IntStream.range(0, points.isEmpty() ? 0 : width)
                    .mapToObj(column -> points.get(indexAt(points, column, width)))
                    .toList();
        }

        /** Returns which point a column shows: the first mistake among those that it stands for, or else their last. */
        public static int indexAt(List<Point> points, int column, int columns) {
            int last = Chart.indexAt(column, columns, points.size());
            int first = column == 0 ? 0 : Chart.indexAt(column - 1, columns, points.size()) + 1;
            return IntStream.rangeClosed(first, last)
                    .filter(index -> points.get(index).isSerious())
                    .findFirst()
                    .orElse(last);
        }
    }

    /** Returns the number of the move at an index, as in "23" for White's and "23..." for Black's. */
    public String number(int index) {
        return ((firstPly + index) / 2 + 1) + ((firstPly + index) % 2 == 0 ? "" : "...");
    }
}
