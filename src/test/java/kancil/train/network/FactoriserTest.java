package kancil.train.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import kancil.eval.nnue.Shape;
import org.junit.jupiter.api.Test;

class FactoriserTest {
    private static final int NEURON = 5;

    private final Shape shape = new Shape(128, 4, 1, 128, false, 0);

    @Test
    void aPieceLearnsInEveryKingBucketFromOne() {
        assertThat(loweredByAGradientAt(piece(2)))
                .containsExactly(IntStream.range(0, 4).map(this::piece).toArray());
    }

    @Test
    void aThreatLearnsOnEverySquareFromOne() {
        assertThat(loweredByAGradientAt(threat(20)))
                .containsExactly(IntStream.range(0, 64).map(this::threat).toArray());
    }

    @Test
    void poolingDrawsAFamilyToItsMeanAndLeavesThatAlone() {
        float[] parameters = new float[shape.parameters()];
        parameters[piece(2)] = 1;
        Factoriser factoriser = new Factoriser(shape, 2);
        for (int step = 0; step < 40; step++) {
            factoriser.step(parameters, new float[parameters.length], 0.01f, 0, 1);
        }
        float kept = (float) Math.exp(-40 * 0.01 * 2);
        assertThat(parameters[piece(2)]).isCloseTo(0.25f + 0.75f * kept, within(1e-4f));
        assertThat(parameters[piece(0)]).isCloseTo(0.25f - 0.25f * kept, within(1e-4f));
        assertThat(parameters[piece(2) + 1]).isCloseTo(0, within(1e-4f));
    }

    private int piece(int bucket) {
        return (bucket * Shape.INPUTS_PER_BUCKET + 200) * shape.width() + NEURON;
    }

    private int threat(int square) {
        return shape.threatRow(7 * 64 + square) + NEURON;
    }

    private int[] loweredByAGradientAt(int index) {
        float[] parameters = new float[shape.parameters()];
        float[] gradients = new float[parameters.length];
        gradients[index] = 1;
        Factoriser factoriser = new Factoriser(shape, 0);
        factoriser.step(parameters, gradients, 0.01f, 0, 2);
        factoriser.step(parameters, gradients, 0.01f, 1, 2);
        return IntStream.range(0, parameters.length)
                .filter(parameter -> parameters[parameter] < -1e-6f)
                .toArray();
    }
}
