package kancil.train.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Move;
import kancil.eval.Evaluator;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.NetworkFile;
import kancil.eval.nnue.NeuralEvaluator;
import kancil.eval.nnue.Shape;
import kancil.notation.Fen;
import kancil.support.RandomGames;
import kancil.train.data.LabelledGame.Branch;
import kancil.train.data.LabelledGame.Ply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatNetworkTest {
    private static final float STEP = 1f / 512;
    private static final Objective PLAIN = new Objective(0, 0, 0);

    @Test
    void theEngineScoresAsTheTrainerDoes() {
        assertScoresAgree(FloatNetwork.of(NetworkFile.shipped()), 1, 1.1f);
    }

    @Test
    void quantisingChangesScoresOnlyByRounding() {
        assertScoresAgree(scrambled(new Shape(64, 4, 2)), 2, 10f);
    }

    @Test
    void theEngineSeesTheThreatsThatTheTrainerDoes() {
        assertScoresAgree(
                FloatNetwork.of(scrambled(new Shape(160, 2, 2, 128, true, 0)).quantised()), 3, 1.1f);
    }

    @Test
    void theEngineHasTheTrainersHiddenLayer() {
        assertScoresAgree(
                FloatNetwork.of(scrambled(new Shape(96, 2, 2, 0, false, 32)).quantised()), 4, 1.5f);
    }

    @ParameterizedTest
    @CsvSource({
        "r3k2r/pP3ppp/2n5/3pP3/8/8/5PPP/R3K2R w KQkq d6 0 1, 0, 0",
        "r3k2r/pP3ppp/2n5/3pP3/8/8/5PPP/R3K2R w KQkq d6 0 1, 0.8, 0",
        "5kr1/pp4pp/8/8/8/8/PP4PP/5KR1 b Gg - 0 1, 0.5, 0",
        "5kr1/pp4pp/8/8/8/8/PP4PP/5KR1 b Gg - 0 1, 0, 0.5"
    })
    void gradientsAgreeWithFiniteDifferences(String fen, float kinship, float focus) {
        FloatNetwork model = offTheKink(scrambled(new Shape(32, 2, 2)));
        ShuffleBuffer samples = familiesOf(Fen.parse(fen));
        for (int number = 0; number < samples.groups(); number++) {
            Siblings siblings = samples.siblingsAt(number);
            Backpropagation pass = new Backpropagation(model, new Objective(0.25f, kinship, focus));
            pass.learn(siblings);
            float[] gradients = pass.finishBatch();
            int checked = 0;
            for (int index = 0; index < model.parameters.length; index++) {
                if (gradients[index] != 0 || index % 97 == 0) {
                    float gradient = gradients[index];
                    assertThat(slope(model, pass, siblings, index))
                            .isCloseTo(gradient, within(5e-5f * siblings.size() + Math.abs(gradient) / 100));
                    checked += Math.abs(gradient) > 5e-4f * siblings.size() ? 1 : 0;
                }
            }
            assertThat(checked).isGreaterThan(20);
        }
    }

    @Test
    void gradientsOfThreatsAgreeWithFiniteDifferences() {
        Shape shape = new Shape(160, 1, 1, 128, true, 0);
        FloatNetwork model = offTheKink(scrambled(shape));
        // White's king can cross the middle of the board, which mirrors all that it sees.
        ShuffleBuffer samples = familiesOf(Fen.parse("r3k2r/pP3ppp/2n5/3pP3/8/8/5PPP/R3K2R w KQkq d6 0 1"));
        Siblings siblings = samples.siblingsAt(1);
        Backpropagation pass = new Backpropagation(model, PLAIN);
        pass.learn(siblings);
        float[] gradients = pass.finishBatch();
        int[] learnt = IntStream.range(0, shape.threatInputs())
                .map(threat -> shape.threatRow(threat) + threat % shape.threatWidth())
                .filter(index -> gradients[index] != 0)
                .toArray();
        assertThat(learnt).hasSizeGreaterThan(30);
        for (int index : learnt) {
            assertThat(slope(model, pass, siblings, index))
                    .isCloseTo(gradients[index], within(3e-4f + Math.abs(gradients[index]) / 100));
        }
    }

    @Test
    void gradientsThroughTheHiddenLayerAgreeWithFiniteDifferences() {
        Shape shape = new Shape(64, 1, 1, 0, false, 16);
        FloatNetwork model = offTheKink(scrambled(shape));
        for (int neuron = 0; neuron < shape.hidden(); neuron++) {
            // Half are on and half are off, all far from their kink.
            model.parameters[shape.hiddenBias(0, neuron)] = neuron % 2 == 0 ? 1 : -1;
        }
        Siblings siblings = familiesOf(Board.standard()).siblingsAt(0);
        Backpropagation pass = new Backpropagation(model, PLAIN);
        pass.learn(siblings);
        float[] gradients = pass.finishBatch();
        assertThat(gradients[shape.hiddenBias(0, 0)]).isNotZero();
        for (int index = shape.biasStart(); index < shape.parameters(); index++) {
            assertThat(slope(model, pass, siblings, index))
                    .isCloseTo(gradients[index], within(5e-5f + Math.abs(gradients[index]) / 100));
        }
    }

    @Test
    void kinshipForgivesOnlyTheErrorThatAFamilyShares() {
        Objective objective = new Objective(0, 0.5f, 0);
        assertThat(objective.forgiven(0, 9)).isZero();
        assertThat(objective.forgiven(9, 9)).isCloseTo(0.9f, within(1e-6f));
        assertThat(PLAIN.forgiven(9, 9)).isZero();
    }

    @Test
    void focusWeighsClosePositionsMoreAndAimsAtTheSameScore() {
        Objective focused = new Objective(0, 0, 0.5f);
        assertThat(focused.slope(0)).isEqualTo(1.5f * PLAIN.slope(0));
        assertThat(focused.slope(2)).isLessThan(PLAIN.slope(2));
        assertThat(focused.target(Network.CENTIPAWNS, 0)).isEqualTo(focused.expected(1));
    }

    @Test
    void aGrownNetworkStartsWithTheSameScores() {
        Network small = scrambled(new Shape(32, 2, 2, 0, false, 16)).quantised();
        Network large = FloatNetwork.of(small)
                .grownTo(new Shape(160, 8, 8, 128, true, 32), 5)
                .quantised();
        Evaluator before = new NeuralEvaluator(small, Kernel.scalar());
        Evaluator after = new NeuralEvaluator(large, Kernel.scalar());
        RandomGames.visit(4, 10, board -> assertThat(after.evaluate(board)).isEqualTo(before.evaluate(board)));
        assertThatThrownBy(() -> FloatNetwork.of(large).grownTo(small.shape(), 5))
                .hasMessageContaining("cannot shrink");
    }

    private static void assertScoresAgree(FloatNetwork model, long seed, float tolerance) {
        Evaluator engine = new NeuralEvaluator(model.quantised(), Kernel.scalar());
        Backpropagation trainer = new Backpropagation(model, PLAIN);
        RandomGames.visit(seed, 4, board -> {
            ShuffleBuffer samples = familiesOf(board);
            trainer.loss(samples.siblingsAt(0));
            assertThat(trainer.output(samples.siblingsAt(0), 0) * Network.CENTIPAWNS)
                    .isCloseTo(engine.evaluate(board), within(tolerance));
            Siblings branches = samples.siblingsAt(samples.groups() - 1);
            trainer.loss(branches);
            int[] moves = board.legalMoves();
            for (int member = 0; member < moves.length; member++) {
                board.make(moves[member]);
                assertThat(trainer.output(branches, member) * Network.CENTIPAWNS)
                        .isCloseTo(engine.evaluate(board), within(tolerance));
                board.unmake();
            }
        });
    }

    /** Returns the position alone, and then the group of all its moves. */
    private static ShuffleBuffer familiesOf(Board board) {
        List<Branch> branches = Arrays.stream(board.legalMoves())
                .mapToObj(move -> new Branch(move, move % 900 - 300))
                .toList();
        ShuffleBuffer samples = new ShuffleBuffer(Siblings.MAX_MEMBERS);
        samples.add(board, new Ply(Move.NONE, 300, branches), 0);
        return samples;
    }

    private static float slope(FloatNetwork model, Backpropagation pass, Siblings siblings, int index) {
        float step = STEP;
        float kept = model.parameters[index];
        model.parameters[index] = kept + step;
        pass.followModel();
        float above = pass.loss(siblings);
        model.parameters[index] = kept - step;
        pass.followModel();
        float below = pass.loss(siblings);
        model.parameters[index] = kept;
        return (above - below) / (2 * step);
    }

    /** The activation has no slope at 1, so this keeps every sum more than a step away from there. */
    private static FloatNetwork offTheKink(FloatNetwork model) {
        float grid = 4 * STEP;
        for (int index = 0; index < model.shape.outputStart(0); index++) {
            float offset = index >= model.shape.biasStart() && index < model.shape.threatRow(0) ? grid / 2 : 0;
            model.parameters[index] = Math.round(model.parameters[index] / grid) * grid + offset;
        }
        return model;
    }

    /** Returns a model whose buckets all differ, and whose sums fall below, within and above the clipped range. */
    private static FloatNetwork scrambled(Shape shape) {
        FloatNetwork model = new FloatNetwork(shape);
        Random random = new Random(9);
        for (int index = 0; index < model.parameters.length; index++) {
            model.parameters[index] = random.nextFloat(-0.2f, 0.2f);
        }
        return model;
    }
}
