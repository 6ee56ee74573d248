package kancil.train.policy;

import static kancil.eval.policy.PolicyInputs.ENTRIES;
import static kancil.eval.policy.PolicyInputs.OUTPUT;
import static kancil.eval.policy.PolicyInputs.POST_ROWS;
import static kancil.eval.policy.PolicyInputs.WIDTH;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import kancil.eval.policy.Policy;
import kancil.eval.policy.PolicyInputs;

/** The policy in floats, with the gradient of its cross-entropy. */
final class FloatPolicy {
    /** The centipawns of gain that multiply a move's odds by e. */
    private static final double GAIN_SCALE = 25;

    /** The evaluation favours the side to move, so a move that only keeps the balance seems to lose this much. */
    private static final int TEMPO = 6;

    /** Ratings are pushed back above this, or they might leave the 16 bits that the engine sums them in. */
    private static final float LOWEST_RATING = -9;

    private static final float PUSH = 0.03f;
    private static final double FIRST_INPUTS = 0.05;
    private static final float FIRST_OUTPUTS = 0.3f;

    final float[] weights = new float[PolicyInputs.WEIGHTS];
    final float[] gradients = new float[PolicyInputs.WEIGHTS];

    private final PolicyInputs inputs = new PolicyInputs();
    private final Sums position = new Sums();
    private final Sums origin = new Sums();
    private final Sums target = new Sums();

    /** The neurons so far, and the loss's slope by each. */
    private static final class Sums {
        final float[] values = new float[WIDTH];
        final float[] slopes = new float[WIDTH];
    }

    FloatPolicy(RandomGenerator random) {
        for (int index = 0; index < weights.length; index++) {
            float output = index % 2 == 0 ? FIRST_OUTPUTS : -FIRST_OUTPUTS;
            weights[index] = index < OUTPUT ? (float) random.nextGaussian(0, FIRST_INPUTS) : output;
        }
    }

    /** Adds the lesson's gradient, and returns its moves' total divergence from their targets. */
    double study(Lesson lesson) {
        inputs.describe(lesson.board, lesson.moves, 0, lesson.moves.length);
        gather(position, new Sums(), inputs.position, 0, inputs.positionRows);
        double loss = 0;
        int move = 0;
        for (int index = 0; index < inputs.originCount; index++) {
            gather(origin, position, inputs.origins, index * ENTRIES, ENTRIES);
            for (; move < inputs.moveCount && inputs.moves[move * ENTRIES + POST_ROWS] == index * WIDTH; move++) {
                gather(target, origin, inputs.moves, move * ENTRIES, POST_ROWS);
                loss += judge(inputs.moves[move * ENTRIES] + OUTPUT, lesson.gains[move]);
                scatter(target, origin, inputs.moves, move * ENTRIES, POST_ROWS);
            }
            scatter(origin, position, inputs.origins, index * ENTRIES, ENTRIES);
        }
        scatter(position, new Sums(), inputs.position, 0, inputs.positionRows);
        return loss;
    }

    short[] rounded() {
        short[] rounded = new short[weights.length];
        for (int index = 0; index < weights.length; index++) {
            rounded[index] =
                    (short) Math.round(weights[index] * (index < OUTPUT ? Policy.INPUT_UNIT : Policy.OUTPUT_UNIT));
        }
        return rounded;
    }

    private double judge(int output, int gain) {
        float rating = 0;
        for (int neuron = 0; neuron < WIDTH; neuron++) {
            rating += Math.max(0, target.values[neuron]) * weights[output + neuron];
        }
        double wanted = (Math.max(-Wanderer.WIDEST_GAIN, Math.min(Wanderer.WIDEST_GAIN, gain)) + TEMPO) / GAIN_SCALE;
        double chance = sigmoid(rating);
        double wantedChance = sigmoid(wanted);
        float slope = (float) (chance - wantedChance) - (rating < LOWEST_RATING ? PUSH : 0);
        for (int neuron = 0; neuron < WIDTH; neuron++) {
            float activation = Math.max(0, target.values[neuron]);
            gradients[output + neuron] += slope * activation;
            target.slopes[neuron] = Math.signum(activation) * slope * weights[output + neuron];
        }
        return wantedChance * (wanted - rating) + Math.log((1 - wantedChance) / (1 - chance));
    }

    private void gather(Sums sums, Sums base, int[] rows, int first, int count) {
        System.arraycopy(base.values, 0, sums.values, 0, WIDTH);
        Arrays.fill(sums.slopes, 0);
        for (int index = first; index < first + count; index++) {
            add(sums.values, 0, weights, rows[index]);
        }
    }

    private void scatter(Sums sums, Sums base, int[] rows, int first, int count) {
        add(base.slopes, 0, sums.slopes, 0);
        for (int index = first; index < first + count; index++) {
            add(gradients, rows[index], sums.slopes, 0);
        }
    }

    private static void add(float[] sum, int sumStart, float[] row, int rowStart) {
        for (int neuron = 0; neuron < WIDTH; neuron++) {
            sum[sumStart + neuron] += row[rowStart + neuron];
        }
    }

    private static double sigmoid(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }
}
