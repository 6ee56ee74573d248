import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.search.Limits;
import kancil.study.Analyst;
import kancil.study.practice.Card;
import kancil.study.puzzle.Difficulty;

/**
 * Fits the weights of {@link Difficulty} to all but the last 1,000 of lichess's puzzles, and tests on those:
 * {@code java --add-modules jdk.incubator.vector -cp target/kancil.jar bench/study/PuzzleRatings.java puzzles.csv}.
 */
final class PuzzleRatings {
    private static final int HELD_OUT = 1000;
    /** Keeps the equations solvable where features go together. */
    private static final double RIDGE = 1;

    private record Sample(Difficulty difficulty, double rating) {}

    private PuzzleRatings() {}

    public static void main(String[] arguments) throws IOException {
        List<Sample> samples = new ArrayList<>();
        try (Engine engine = new Engine(notice -> {})) {
            engine.setValue(Options.HASH, 1);
            Analyst analyst = new Analyst(engine, Limits.NONE);
            for (String row :
                    Files.readAllLines(Path.of(arguments[0])).stream().skip(1).toList()) {
                String[] cells = row.split(",");
                Card card = new Card(Card.Kind.PUZZLE, cells[0], "", cells[1], cells[2], 0, 0, List.of());
                samples.add(new Sample(
                        Difficulty.of(card.board(), card.solution(), analyst), Double.parseDouble(cells[3])));
            }
        }
        double[] weights = leastSquares(samples.subList(0, samples.size() - HELD_OUT));
        System.out.println("fitted weights: "
                + Arrays.stream(weights)
                        .mapToObj(weight -> String.valueOf(Math.round(weight)))
                        .collect(Collectors.joining(", ")));

        List<Sample> held = samples.subList(samples.size() - HELD_OUT, samples.size());
        double[] ours = held.stream()
                .mapToDouble(sample -> sample.difficulty().rating())
                .toArray();
        double[] theirs = held.stream().mapToDouble(Sample::rating).toArray();
        double error = Math.sqrt(IntStream.range(0, HELD_OUT)
                .mapToDouble(at -> Math.pow(ours[at] - theirs[at], 2))
                .average()
                .orElseThrow());
        System.out.printf(
                Locale.ROOT,
                "shipped weights: rank correlation %.3f, error %.0f%n",
                correlation(ranks(ours), ranks(theirs)),
                error);
    }

    /** Solves the normal equations by Gauss-Jordan elimination. */
    private static double[] leastSquares(List<Sample> samples) {
        int size = samples.get(0).difficulty().features().size();
        double[][] rows = new double[size][size + 1];
        for (Sample sample : samples) {
            List<Double> features = sample.difficulty().features();
            for (int row = 0; row < size; row++) {
                for (int column = 0; column <= size; column++) {
                    rows[row][column] += features.get(row) * (column < size ? features.get(column) : sample.rating());
                }
            }
        }
        for (int pivot = 0; pivot < size; pivot++) {
            rows[pivot][pivot] += RIDGE;
            for (int row = 0; row < size; row++) {
                double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (int column = 0; column <= size; column++) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
            }
        }
        return IntStream.range(0, size)
                .mapToDouble(row -> rows[row][size] / rows[row][row])
                .toArray();
    }

    /** Equal values share a rank, and the ranks have a mean of 0. */
    private static double[] ranks(double[] values) {
        return Arrays.stream(values)
                .map(value -> Arrays.stream(values)
                        .map(other -> Math.signum(value - other))
                        .sum())
                .toArray();
    }

    private static double correlation(double[] left, double[] right) {
        return dot(left, right) / Math.sqrt(dot(left, left) * dot(right, right));
    }

    private static double dot(double[] left, double[] right) {
        return IntStream.range(0, left.length)
                .mapToDouble(at -> left[at] * right[at])
                .sum();
    }
}
