package kancil.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Small charts of text, one column for each value. */
public final class Chart {
    private static final String BLOCKS = " \u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588";
    private static final String ASCII = " .:#";

    private Chart() {}

    /** Draws bars for values from 0 to 1, top row first. */
    public static List<String> bars(List<Double> shares, int rows, boolean inBlocks) {
        String steps = inBlocks ? BLOCKS : ASCII;
        List<String> lines = new ArrayList<>();
        for (int row = rows - 1; row >= 0; row--) {
            StringBuilder line = new StringBuilder();
            for (double share : shares) {
                double filled = Math.max(0, Math.min(1, share * rows - row));
                line.append(steps.charAt((int) Math.round(filled * (steps.length() - 1))));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    /** Returns the index of the value that a column shows, when so many values are spread over so many columns. */
    public static int indexAt(int column, int columns, int values) {
        return Math.min(values - 1, ((column + 1) * values - 1) / columns);
    }

    /** Picks at most {@code columns} of the values, evenly, and always the last. */
    public static List<Double> thinned(List<Double> values, int columns) {
        int shown = Math.min(columns, values.size());
        return IntStream.range(0, shown)
                .mapToObj(column -> values.get(indexAt(column, shown, values.size())))
                .toList();
    }
}
