package kancil.train.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import kancil.eval.Evaluator;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.NetworkFile;
import kancil.eval.nnue.NeuralEvaluator;
import kancil.eval.nnue.Shape;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;

class ModelTest {
    private final Samples samples = new Samples(1000);

    @Test
    void theEngineScoresAsTheTrainerDoes() {
        Evaluator engine = new NeuralEvaluator(NetworkFile.shipped(), Kernel.scalar());
        Backpropagation trainer = new Backpropagation(Model.of(NetworkFile.shipped()), 0);
        RandomGames.visit(1, 4, board -> {
            samples.add(board, 0, 1);
            assertThat(trainer.output(samples, samples.size() - 1) * Network.CENTIPAWNS)
                    .isCloseTo(engine.evaluate(board), within(1.1f));
        });
    }

    @Test
    void quantisingChangesScoresOnlyByRounding() {
        Model model = scrambled(new Shape(64, 4, 2));
        Evaluator engine = new NeuralEvaluator(model.quantised(), Kernel.scalar());
        Backpropagation trainer = new Backpropagation(model, 0);
        RandomGames.visit(2, 4, board -> {
            samples.add(board, 0, 1);
            assertThat(trainer.output(samples, samples.size() - 1) * Network.CENTIPAWNS)
                    .isCloseTo(engine.evaluate(board), within(10f));
        });
    }

    @Test
    void gradientsAgreeWithFiniteDifferences() {
        Model model = scrambled(new Shape(32, 2, 2));
        RandomGames.visit(3, 1, board -> samples.add(board, 300, 0));
        for (int sample : new int[] {0, 31, samples.size() - 1}) {
            Backpropagation pass = new Backpropagation(model, 0.25f);
            pass.learn(samples, sample);
            float[] gradients = pass.finishBatch();
            int checked = 0;
            for (int index = 0; index < model.parameters.length; index++) {
                if (gradients[index] != 0 || index % 97 == 0) {
                    float gradient = gradients[index];
                    assertThat(slope(model, pass, sample, index))
                            .isCloseTo(gradient, within(5e-5f + Math.abs(gradient) / 100));
                    checked += Math.abs(gradient) > 5e-4f ? 1 : 0;
                }
            }
            assertThat(checked).isGreaterThan(50);
        }
    }

    @Test
    void aGrownNetworkStartsWithTheSameScores() {
        Network small = scrambled(new Shape(32, 2, 2)).quantised();
        Network large = Model.of(small).grownTo(new Shape(96, 8, 8), 5).quantised();
        Evaluator before = new NeuralEvaluator(small, Kernel.scalar());
        Evaluator after = new NeuralEvaluator(large, Kernel.scalar());
        RandomGames.visit(4, 10, board -> assertThat(after.evaluate(board)).isEqualTo(before.evaluate(board)));
        assertThatThrownBy(() -> Model.of(large).grownTo(small.shape(), 5)).hasMessageContaining("cannot shrink");
    }

    private float slope(Model model, Backpropagation pass, int sample, int index) {
        float step = 1f / 512;
        float kept = model.parameters[index];
        model.parameters[index] = kept + step;
        pass.followModel();
        float above = pass.loss(samples, sample);
        model.parameters[index] = kept - step;
        pass.followModel();
        float below = pass.loss(samples, sample);
        model.parameters[index] = kept;
        return (above - below) / (2 * step);
    }

    /** Returns a model whose buckets all differ, and whose sums fall below, within and above the clipped range. */
    private static Model scrambled(Shape shape) {
        Model model = new Model(shape);
        Random random = new Random(9);
        for (int index = 0; index < model.parameters.length; index++) {
            model.parameters[index] = random.nextFloat(-0.2f, 0.2f);
        }
        return model;
    }
}
