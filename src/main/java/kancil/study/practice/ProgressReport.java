package kancil.study.practice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kancil.io.Count;
import kancil.study.Chart;

/** What {@code progress} shows: ratings and accuracy over time, what is due, and the themes that are missed most. */
public final class ProgressReport {
    private static final int CHART_COLUMNS = 48;
    private static final int CHART_ROWS = 3;
    private static final int WEAKEST_THEMES = 3;

    /** These say how long a puzzle is, or where it is from, and not what it teaches. */
    private static final Set<String> IDLE_THEMES = Set.of(
            "oneMove",
            "short",
            "long",
            "veryLong",
            "advantage",
            "crushing",
            "master",
            "masterVsMaster",
            "superGM",
            "material");

    private ProgressReport() {}

    public static List<String> of(ProgressStore store, boolean inBlocks) {
        List<String> lines = new ArrayList<>();
        Rating rating = store.rating();
        lines.add("Puzzle rating: " + Math.round(rating.value()) + " +- " + Math.round(2 * rating.deviation())
                + ", after " + Count.of(store.ratings().size(), "puzzle"));
        lines.addAll(chart(store.ratings(), inBlocks));
        List<Double> accuracies = store.accuracies();
        if (!accuracies.isEmpty()) {
            lines.add(String.format(
                    Locale.ROOT,
                    "Accuracy: %.1f%% in the last of %s",
                    accuracies.get(accuracies.size() - 1),
                    Count.of(accuracies.size(), "reviewed game")));
            lines.addAll(chart(accuracies, inBlocks));
        }
        lines.add("Due now: " + due(store, Card.Kind.MISTAKE, "mistake") + ", " + due(store, Card.Kind.PUZZLE, "puzzle")
                + ", " + due(store, Card.Kind.LINE, "repertoire move"));
        String weakest = store.themes().entrySet().stream()
                .filter(theme -> theme.getValue().missed() > 0 && !IDLE_THEMES.contains(theme.getKey()))
                .sorted(Comparator.comparingDouble(theme -> -missedShare(theme.getValue())))
                .limit(WEAKEST_THEMES)
                .map(theme -> theme.getKey() + " (" + theme.getValue().missed() + " of "
                        + theme.getValue().tried() + ")")
                .collect(Collectors.joining(", "));
        if (!weakest.isEmpty()) {
            lines.add("Missed most: " + weakest);
        }
        return lines;
    }

    // As if each theme had been solved a few times already, so that one miss does not lead the list.
    private static double missedShare(ProgressStore.ThemeCount count) {
        return count.missed() / (count.tried() + 3.0);
    }

    private static String due(ProgressStore store, Card.Kind kind, String noun) {
        return store.cards(kind, true).size() + " of "
                + Count.of(store.cards(kind, false).size(), noun);
    }

    private static List<String> chart(List<Double> values, boolean inBlocks) {
        if (values.size() < 2) {
            return List.of();
        }
        List<Double> shown = Chart.thinned(values, CHART_COLUMNS);
        double least = Collections.min(shown);
        double greatest = Collections.max(shown);
        double floor = least - Math.max(1, (greatest - least) / 8);
        List<String> bars = Chart.bars(
                shown.stream()
                        .map(value -> (value - floor) / (greatest - floor))
                        .toList(),
                CHART_ROWS,
                inBlocks);
        List<String> labels = List.of(String.valueOf(Math.round(greatest)), "", String.valueOf(Math.round(least)));
        return IntStream.range(0, CHART_ROWS)
                .mapToObj(row -> String.format(Locale.ROOT, "%6s |%s", labels.get(row), bars.get(row)))
                .toList();
    }
}
