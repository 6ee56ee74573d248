package kancil.train.network;

import static jdk.incubator.vector.FloatVector.fromArray;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import kancil.eval.nnue.Shape;

/** The trainer's kernel on the Vector API. No vector leaves its method, or the JIT might put it on the heap. */
final class VectorFloatKernel implements FloatKernel {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.length() * 2 > Shape.WIDTH_STEP
            ? FloatVector.SPECIES_512
            : FloatVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();

    @Override
    public void gather(float[] weights, int[] rows, int count, int total, int width) {
        for (int index = 0; index < width; index += 2 * LANES) {
            FloatVector first = FloatVector.zero(FLOATS);
            FloatVector second = first;
            for (int row = 0; row < count; row++) {
                first = first.add(fromArray(FLOATS, weights, rows[row] + index));
                second = second.add(fromArray(FLOATS, weights, rows[row] + index + LANES));
            }
            first.intoArray(weights, total + index);
            second.intoArray(weights, total + index + LANES);
        }
    }

    @Override
    public void scatter(float[] gradients, int[] rows, int count, int total, int width) {
        for (int index = 0; index < width; index += 2 * LANES) {
            FloatVector first = fromArray(FLOATS, gradients, total + index);
            FloatVector second = fromArray(FLOATS, gradients, total + index + LANES);
            for (int row = 0; row < count; row++) {
                fromArray(FLOATS, gradients, rows[row] + index).add(first).intoArray(gradients, rows[row] + index);
                fromArray(FLOATS, gradients, rows[row] + index + LANES)
                        .add(second)
                        .intoArray(gradients, rows[row] + index + LANES);
            }
        }
        Arrays.fill(gradients, total, total + width, 0);
    }

    @Override
    public float forward(float[] weights, int base, int added, int removed, int output, int width) {
        FloatVector total = FloatVector.zero(FLOATS);
        for (int index = 0; index < width; index += LANES) {
            FloatVector sum = fromArray(FLOATS, weights, base + index)
                    .add(fromArray(FLOATS, weights, added + index))
                    .sub(fromArray(FLOATS, weights, removed + index));
            // Blends, because Java's float min and max mind NaN and take several instructions each.
            FloatVector clipped = sum.blend(0f, sum.lt(0f)).blend(1f, sum.compare(VectorOperators.GT, 1f));
            total = total.add(clipped.mul(clipped).mul(fromArray(FLOATS, weights, output + index)));
        }
        return total.reduceLanes(VectorOperators.ADD);
    }

    @Override
    public void backward(
            float[] weights, float[] gradients, int base, int added, int removed, int output, float slope, int width) {
        for (int index = 0; index < width; index += LANES) {
            FloatVector sum = fromArray(FLOATS, weights, base + index)
                    .add(fromArray(FLOATS, weights, added + index))
                    .sub(fromArray(FLOATS, weights, removed + index));
            FloatVector positive = sum.blend(0f, sum.lt(0f));
            var saturated = sum.compare(VectorOperators.GT, 1f);
            FloatVector clipped = positive.blend(1f, saturated);
            FloatVector gradient =
                    positive.blend(0f, saturated).mul(2 * slope).mul(fromArray(FLOATS, weights, output + index));
            fromArray(FLOATS, gradients, output + index)
                    .add(clipped.mul(clipped).mul(slope))
                    .intoArray(gradients, output + index);
            fromArray(FLOATS, gradients, base + index).add(gradient).intoArray(gradients, base + index);
            fromArray(FLOATS, gradients, added + index).add(gradient).intoArray(gradients, added + index);
            fromArray(FLOATS, gradients, removed + index).sub(gradient).intoArray(gradients, removed + index);
        }
    }
}
