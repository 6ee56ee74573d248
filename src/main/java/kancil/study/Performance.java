package kancil.study;

import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** How well one side played a game. */
final class Performance {
    /** A move's accuracy halves with each loss of this much expected score. */
    private static final double HALVING_LOSS = 0.1;

    private final DoubleSummaryStatistics accuracies = new DoubleSummaryStatistics();
    private final Map<Fault, Integer> faults = new EnumMap<>(Fault.class);

    void addMove(double loss) {
        accuracies.accept(100 * Math.pow(0.5, loss / HALVING_LOSS));
        Fault.of(loss).ifPresent(fault -> faults.merge(fault, 1, Integer::sum));
    }

    /** Returns the mean accuracy in percent, if the side had a move to choose. */
    Optional<String> accuracy() {
        return accuracies.getCount() == 0
                ? Optional.empty()
                : Optional.of(String.format(Locale.ROOT, "%.1f", accuracies.getAverage()));
    }

    String summary() {
        return accuracy()
                .map(percent -> "accuracy " + percent + "%, inaccuracies " + count(Fault.INACCURACY) + ", mistakes "
                        + count(Fault.MISTAKE) + ", blunders " + count(Fault.BLUNDER))
                .orElse("no move to judge");
    }

    private int count(Fault fault) {
        return faults.getOrDefault(fault, 0);
    }
}
