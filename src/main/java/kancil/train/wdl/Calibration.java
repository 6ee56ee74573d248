package kancil.train.wdl;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kancil.search.WinModel;

/** Compares a model's predicted scores with what happened, for each tenth of the range. */
public final class Calibration {
    private static final int BANDS = 10;

    private Calibration() {}

    /** Returns a table; each element of {@code games} holds one game's observations. */
    public static List<String> table(WinModel model, List<List<Observation>> games) {
        List<String> lines = new ArrayList<>(List.of("   range   games  positions  predicted  actual"));
        for (int band = 0; band < BANDS; band++) {
            int wanted = band;
            List<List<Observation>> inBand = games.stream()
                    .map(game -> game.stream()
                            .filter(seen -> bandOf(seen, model) == wanted)
                            .toList())
                    .filter(game -> !game.isEmpty())
                    .toList();
            List<Observation> all = inBand.stream().flatMap(List::stream).toList();
            if (!all.isEmpty()) {
                lines.add(String.format(
                        Locale.ROOT,
                        "%3d-%3d%% %7d %10d %9.1f%% %6.1f%%",
                        band * 100 / BANDS,
                        (band + 1) * 100 / BANDS,
                        inBand.size(),
                        all.size(),
                        all.stream()
                                        .mapToDouble(seen -> 100 * seen.expectedPoints(model))
                                        .sum()
                                / all.size(),
                        all.stream()
                                        .mapToDouble(seen -> 50.0 * seen.halfPoints())
                                        .sum()
                                / all.size()));
            }
        }
        return lines;
    }

    private static int bandOf(Observation seen, WinModel model) {
        return Math.min(BANDS - 1, (int) (seen.expectedPoints(model) * BANDS));
    }
}
