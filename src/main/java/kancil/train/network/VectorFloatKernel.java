package kancil.train.network;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import kancil.eval.nnue.Shape;

/** The trainer's kernel on the Vector API. The row loops keep four vectors in registers while the rows pass. */
final class VectorFloatKernel implements FloatKernel {
    private static final int TILE_VECTORS = 4;
    private static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() * TILE_VECTORS > Shape.WIDTH_STEP
                    ? FloatVector.SPECIES_256
                    : FloatVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();

    @Override
    public void sumRows(float[] weights, int[] rows, int count, float[] sums) {
        for (int tile = 0; tile < sums.length; tile += TILE_VECTORS * LANES) {
            FloatVector first = FloatVector.zero(FLOATS);
            FloatVector second = first;
            FloatVector third = first;
            FloatVector fourth = first;
            for (int row = 0; row < count; row++) {
                int at = Rows.START + rows[row] * sums.length + tile;
                first = first.add(FloatVector.fromArray(FLOATS, weights, at));
                second = second.add(FloatVector.fromArray(FLOATS, weights, at + LANES));
                third = third.add(FloatVector.fromArray(FLOATS, weights, at + 2 * LANES));
                fourth = fourth.add(FloatVector.fromArray(FLOATS, weights, at + 3 * LANES));
            }
            first.intoArray(sums, tile);
            second.intoArray(sums, tile + LANES);
            third.intoArray(sums, tile + 2 * LANES);
            fourth.intoArray(sums, tile + 3 * LANES);
        }
    }

    @Override
    public float weightedSquares(float[] sums, float[] parameters, int weightStart) {
        FloatVector total = FloatVector.zero(FLOATS);
        for (int index = 0; index < sums.length; index += LANES) {
            FloatVector sum = FloatVector.fromArray(FLOATS, sums, index);
            // Blends, because Java's float min and max mind NaN and take several instructions each.
            FloatVector clipped = sum.blend(0f, sum.lt(0f)).blend(1f, sum.compare(VectorOperators.GT, 1f));
            total = total.add(clipped.mul(clipped).mul(FloatVector.fromArray(FLOATS, parameters, weightStart + index)));
        }
        return total.reduceLanes(VectorOperators.ADD);
    }

    @Override
    public void backward(float[] sums, float[] parameters, float[] gradients, int weightStart, float outputGradient) {
        for (int index = 0; index < sums.length; index += LANES) {
            FloatVector sum = FloatVector.fromArray(FLOATS, sums, index);
            FloatVector positive = sum.blend(0f, sum.lt(0f));
            var saturated = sum.compare(VectorOperators.GT, 1f);
            FloatVector clipped = positive.blend(1f, saturated);
            clipped.mul(clipped)
                    .mul(outputGradient)
                    .add(FloatVector.fromArray(FLOATS, gradients, weightStart + index))
                    .intoArray(gradients, weightStart + index);
            positive.blend(0f, saturated)
                    .mul(2 * outputGradient)
                    .mul(FloatVector.fromArray(FLOATS, parameters, weightStart + index))
                    .intoArray(sums, index);
        }
    }

    @Override
    public void addToRows(float[] gradients, int[] rows, int count, float[] change) {
        for (int tile = 0; tile < change.length; tile += TILE_VECTORS * LANES) {
            FloatVector first = FloatVector.fromArray(FLOATS, change, tile);
            FloatVector second = FloatVector.fromArray(FLOATS, change, tile + LANES);
            FloatVector third = FloatVector.fromArray(FLOATS, change, tile + 2 * LANES);
            FloatVector fourth = FloatVector.fromArray(FLOATS, change, tile + 3 * LANES);
            for (int row = 0; row < count; row++) {
                int at = Rows.START + rows[row] * change.length + tile;
                first.add(FloatVector.fromArray(FLOATS, gradients, at)).intoArray(gradients, at);
                second.add(FloatVector.fromArray(FLOATS, gradients, at + LANES)).intoArray(gradients, at + LANES);
                third.add(FloatVector.fromArray(FLOATS, gradients, at + 2 * LANES))
                        .intoArray(gradients, at + 2 * LANES);
                fourth.add(FloatVector.fromArray(FLOATS, gradients, at + 3 * LANES))
                        .intoArray(gradients, at + 3 * LANES);
            }
        }
    }
}
