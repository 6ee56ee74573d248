package kancil.eval.policy;

import static kancil.eval.policy.PolicyInputs.ENTRIES;
import static kancil.eval.policy.PolicyInputs.OUTPUT;
import static kancil.eval.policy.PolicyInputs.POST_ROWS;
import static kancil.eval.policy.PolicyInputs.WIDTH;

/** The policy's kernel in plain loops. */
final class ScalarPolicyKernel implements PolicyKernel {
    @Override
    public void sumOrigins(short[] weights, PolicyInputs inputs, short[] sums) {
        for (int neuron = 0; neuron < WIDTH; neuron++) {
            int shared = sum(weights, inputs.position, 0, inputs.positionRows, neuron);
            for (int origin = 0; origin < inputs.originCount; origin++) {
                sums[origin * WIDTH + neuron] =
                        (short) (shared + sum(weights, inputs.origins, origin * ENTRIES, ENTRIES, neuron));
            }
        }
    }

    @Override
    public void rate(short[] weights, PolicyInputs inputs, short[] sums, int[] ratings) {
        for (int move = 0; move < inputs.moveCount; move++) {
            int entry = move * ENTRIES;
            int origin = inputs.moves[entry + POST_ROWS];
            int output = inputs.moves[entry] + OUTPUT;
            int total = 0;
            for (int neuron = 0; neuron < WIDTH; neuron++) {
                short input = (short) (sums[origin + neuron] + sum(weights, inputs.moves, entry, POST_ROWS, neuron));
                total += Math.max(0, input) * weights[output + neuron];
            }
            ratings[move] = (short) total;
        }
    }

    private static int sum(short[] weights, int[] rows, int first, int count, int neuron) {
        int sum = 0;
        for (int index = first; index < first + count; index++) {
            sum += weights[rows[index] + neuron];
        }
        return sum;
    }
}
