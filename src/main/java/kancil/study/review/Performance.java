package kancil.study.review;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How well a player did, in one game or in many.
 *
 * @param moves those that could be judged
 * @param accuracySum of those moves, in percent
 */
public record Performance(int moves, double accuracySum, Map<Verdict, Integer> verdicts) {
    public static final Performance NONE = new Performance(0, 0, Map.of());

    /** A move's accuracy halves with each loss of this much in winning chances. */
    private static final double HALVING_LOSS = 0.2;

    public Performance {
        verdicts = Map.copyOf(verdicts);
    }

    static Performance of(List<MoveReview> moves) {
        return moves.stream().map(Performance::of).reduce(NONE, Performance::plus);
    }

    private static Performance of(MoveReview move) {
        Map<Verdict, Integer> verdicts =
                move.verdict().map(verdict -> Map.of(verdict, 1)).orElse(Map.of());
        return move.loss().isPresent()
                ? new Performance(1, 100 * Math.pow(0.5, move.loss().getAsDouble() / HALVING_LOSS), verdicts)
                : new Performance(0, 0, verdicts);
    }

    public Performance plus(Performance other) {
        Map<Verdict, Integer> sum = new EnumMap<>(Verdict.class);
        sum.putAll(verdicts);
        other.verdicts.forEach((verdict, count) -> sum.merge(verdict, count, Integer::sum));
        return new Performance(moves + other.moves, accuracySum + other.accuracySum, sum);
    }

    /** Returns the mean accuracy in percent, if there was a move to judge. */
    public OptionalDouble accuracy() {
        return moves == 0 ? OptionalDouble.empty() : OptionalDouble.of(accuracySum / moves);
    }

    /** Returns the accuracy as in "87.5". */
    public Optional<String> accuracyText() {
        return accuracy().stream()
                .mapToObj(percent -> String.format(Locale.ROOT, "%.1f", percent))
                .findFirst();
    }

    public int count(Verdict verdict) {
        return verdicts.getOrDefault(verdict, 0);
    }

    /** Returns "accuracy 87.5%, inaccuracies 2, mistakes 1, blunders 0". */
    public String summary() {
        return accuracyText()
                .map(percent -> "accuracy " + percent + "%, inaccuracies " + count(Verdict.INACCURACY) + ", mistakes "
                        + count(Verdict.MISTAKE) + ", blunders " + count(Verdict.BLUNDER))
                .orElse("no move to judge");
    }

    /** Returns this with an accuracy that was worked out elsewhere. */
    Performance withAccuracy(double percent) {
        int counted = Math.max(1, moves);
        return new Performance(counted, counted * percent, verdicts);
    }
}
