package kancil.train.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kancil.eval.classical.FeatureCounter;
import kancil.eval.classical.FeatureCounts;
import kancil.eval.classical.Trace;
import kancil.eval.classical.Weights;
import kancil.notation.Fen;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;

class FloatEvaluationTest {
    /** The evaluator rounds down in each of its divisions, and a step of its scale is 1/128. */
    private static final double ROUNDING = 4;

    private static final double SCALE_STEP = 1.0 / 128;

    private final FloatEvaluation model = new FloatEvaluation(Weights.shipped());
    private final FeatureCounter counter = new FeatureCounter();

    @Test
    void agreesWithTheEvaluator() {
        List<Integer> compared = new ArrayList<>();
        RandomGames.visit(1, 100, board -> {
            Trace trace = Trace.of(board);
            Optional<FeatureCounts> features = counter.count(board);
            assertThat(features.isEmpty()).isEqualTo(trace.kind() == Trace.Kind.ELEMENTARY_ENDING);
            if (trace.kind() == Trace.Kind.FULL) {
                double scaleRounding = trace.scale() == 128 ? 0 : 2000 * SCALE_STEP;
                assertThat(model.score(features.orElseThrow()))
                        .as(() -> Fen.format(board))
                        .isCloseTo(trace.total(), within(ROUNDING + scaleRounding));
                compared.add(trace.scale());
            }
        });
        assertThat(compared).hasSizeGreaterThan(10_000).anyMatch(scale -> scale < 64);
    }

    @Test
    void theGradientIsTheSlopeOfTheLoss() {
        List<Sample> samples = new ArrayList<>();
        RandomGames.visit(2, 6, board -> {
            if (board.ply() % 8 == 7) {
                counter.count(board).ifPresent(features -> samples.add(new Sample(features, 0.25f)));
            }
        });
        double[] gradient = new double[FloatEvaluation.PARAMETERS];
        samples.forEach(sample -> model.addGradient(sample, gradient));
        double step = 1e-4;
        for (int at = 0; at < FloatEvaluation.PARAMETERS; at++) {
            model.parameters[at] += step;
            double above = model.loss(samples);
            model.parameters[at] -= 2 * step;
            double below = model.loss(samples);
            model.parameters[at] += step;
            assertThat(gradient[at]).isCloseTo(samples.size() * (above - below) / (2 * step), within(1e-7));
        }
    }
}
