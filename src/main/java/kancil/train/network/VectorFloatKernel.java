package kancil.train.network;

import static jdk.incubator.vector.FloatVector.fromArray;
import static kancil.train.network.Rows.LEAD;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import kancil.eval.nnue.Shape;
import kancil.eval.nnue.ThreatChange;

/** The trainer's kernel on the Vector API. No vector leaves its method, or the JIT might put it on the heap. */
final class VectorFloatKernel implements FloatKernel {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.length() * 2 > Shape.WIDTH_STEP
            ? FloatVector.SPECIES_512
            : FloatVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();

    @Override
    public void gather(float[] weights, int[] rows, int count, int total, int width) {
        for (int index = LEAD; index < LEAD + width; index += 2 * LANES) {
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
        for (int index = LEAD; index < LEAD + width; index += 2 * LANES) {
            FloatVector first = fromArray(FLOATS, gradients, total + index);
            FloatVector second = fromArray(FLOATS, gradients, total + index + LANES);
            for (int row = 0; row < count; row++) {
                fromArray(FLOATS, gradients, rows[row] + index).add(first).intoArray(gradients, rows[row] + index);
                fromArray(FLOATS, gradients, rows[row] + index + LANES)
                        .add(second)
                        .intoArray(gradients, rows[row] + index + LANES);
            }
        }
        Arrays.fill(gradients, LEAD + total, LEAD + total + width, 0);
    }

    @Override
    public void forward(float[] weights, Summands summands, float[] groups, Shape shape) {
        Arrays.fill(groups, summands.firstGroup, summands.firstGroup + Shape.WIDTH_STEP, 0);
        int base = summands.base;
        int added = summands.added;
        int removed = summands.removed;
        int output = summands.output;
        int threatEnd = LEAD + shape.threatWidth();
        int end = LEAD + shape.width();
        for (int index = LEAD; index < end; index += LANES) {
            int threat = summands.threats + Math.min(index, threatEnd);
            FloatVector sum = fromArray(FLOATS, weights, base + index)
                    .add(fromArray(FLOATS, weights, added + index))
                    .sub(fromArray(FLOATS, weights, removed + index))
                    .add(fromArray(FLOATS, weights, threat));
            // Blends, because Java's float min and max mind NaN and take several instructions each.
            FloatVector clipped = sum.blend(0f, sum.lt(0f)).blend(1f, sum.compare(VectorOperators.GT, 1f));
            int group = groupOf(summands, index);
            clipped.mul(clipped)
                    .fma(fromArray(FLOATS, weights, output + index), fromArray(FLOATS, groups, group))
                    .intoArray(groups, group);
        }
    }

    @Override
    public void backward(float[] weights, float[] gradients, Summands summands, float[] slopes, Shape shape) {
        int base = summands.base;
        int added = summands.added;
        int removed = summands.removed;
        int output = summands.output;
        int threatEnd = LEAD + shape.threatWidth();
        int end = LEAD + shape.width();
        for (int index = LEAD; index < end; index += LANES) {
            int threat = summands.threats + Math.min(index, threatEnd);
            FloatVector sum = fromArray(FLOATS, weights, base + index)
                    .add(fromArray(FLOATS, weights, added + index))
                    .sub(fromArray(FLOATS, weights, removed + index))
                    .add(fromArray(FLOATS, weights, threat));
            FloatVector positive = sum.blend(0f, sum.lt(0f));
            var saturated = sum.compare(VectorOperators.GT, 1f);
            FloatVector clipped = positive.blend(1f, saturated);
            FloatVector slope = fromArray(FLOATS, slopes, groupOf(summands, index));
            FloatVector gradient =
                    positive.blend(0f, saturated).mul(slope.add(slope)).mul(fromArray(FLOATS, weights, output + index));
            fromArray(FLOATS, gradients, output + index)
                    .add(clipped.mul(clipped).mul(slope))
                    .intoArray(gradients, output + index);
            fromArray(FLOATS, gradients, base + index).add(gradient).intoArray(gradients, base + index);
            fromArray(FLOATS, gradients, added + index).add(gradient).intoArray(gradients, added + index);
            fromArray(FLOATS, gradients, removed + index).sub(gradient).intoArray(gradients, removed + index);
            gradient.intoArray(gradients, threat);
        }
    }

    @Override
    public float total(float[] groups) {
        FloatVector total = FloatVector.zero(FLOATS);
        for (int group = 0; group < Shape.GROUPS; group += LANES) {
            total = total.add(fromArray(FLOATS, groups, group));
        }
        return total.reduceLanes(VectorOperators.ADD);
    }

    @Override
    public float dot(float[] groups, float[] weights, int start) {
        FloatVector total = FloatVector.zero(FLOATS);
        for (int group = 0; group < Shape.GROUPS; group += LANES) {
            total = fromArray(FLOATS, groups, group).fma(fromArray(FLOATS, weights, start + group), total);
        }
        return total.reduceLanes(VectorOperators.ADD);
    }

    @Override
    public void addGroups(float[] target, int targetStart, float[] source, int sourceStart, float factor) {
        for (int group = 0; group < Shape.GROUPS; group += LANES) {
            fromArray(FLOATS, source, sourceStart + group)
                    .mul(factor)
                    .add(fromArray(FLOATS, target, targetStart + group))
                    .intoArray(target, targetStart + group);
        }
    }

    @Override
    public void threaten(float[] weights, int target, int source, Shape shape, ThreatChange change, int color) {
        for (int index = LEAD; index < LEAD + shape.threatWidth(); index += 4 * LANES) {
            FloatVector first = fromArray(FLOATS, weights, source + index);
            FloatVector second = fromArray(FLOATS, weights, source + index + LANES);
            FloatVector third = fromArray(FLOATS, weights, source + index + 2 * LANES);
            FloatVector fourth = fromArray(FLOATS, weights, source + index + 3 * LANES);
            for (int number = 0; number < change.count(); number++) {
                int row = shape.threatRow(change.input(number, color)) + index;
                FloatVector sign = FloatVector.broadcast(FLOATS, change.sign(number));
                first = fromArray(FLOATS, weights, row).fma(sign, first);
                second = fromArray(FLOATS, weights, row + LANES).fma(sign, second);
                third = fromArray(FLOATS, weights, row + 2 * LANES).fma(sign, third);
                fourth = fromArray(FLOATS, weights, row + 3 * LANES).fma(sign, fourth);
            }
            first.intoArray(weights, target + index);
            second.intoArray(weights, target + index + LANES);
            third.intoArray(weights, target + index + 2 * LANES);
            fourth.intoArray(weights, target + index + 3 * LANES);
        }
    }

    @Override
    public void spread(float[] gradients, int target, int source, Shape shape, ThreatChange change, int color) {
        for (int index = LEAD; index < LEAD + shape.threatWidth(); index += 4 * LANES) {
            FloatVector first = fromArray(FLOATS, gradients, target + index);
            FloatVector second = fromArray(FLOATS, gradients, target + index + LANES);
            FloatVector third = fromArray(FLOATS, gradients, target + index + 2 * LANES);
            FloatVector fourth = fromArray(FLOATS, gradients, target + index + 3 * LANES);
            for (int number = 0; number < change.count(); number++) {
                int row = shape.threatRow(change.input(number, color)) + index;
                FloatVector sign = FloatVector.broadcast(FLOATS, change.sign(number));
                first.fma(sign, fromArray(FLOATS, gradients, row)).intoArray(gradients, row);
                second.fma(sign, fromArray(FLOATS, gradients, row + LANES)).intoArray(gradients, row + LANES);
                third.fma(sign, fromArray(FLOATS, gradients, row + 2 * LANES)).intoArray(gradients, row + 2 * LANES);
                fourth.fma(sign, fromArray(FLOATS, gradients, row + 3 * LANES)).intoArray(gradients, row + 3 * LANES);
            }
        }
        add(gradients, LEAD + source, gradients, LEAD + target, shape.threatWidth());
    }

    @Override
    public void add(float[] target, int targetStart, float[] source, int sourceStart, int length) {
        for (int index = 0; index < length; index += LANES) {
            fromArray(FLOATS, target, targetStart + index)
                    .add(fromArray(FLOATS, source, sourceStart + index))
                    .intoArray(target, targetStart + index);
        }
    }

    private static int groupOf(Summands summands, int index) {
        return summands.firstGroup + ((index - LEAD) & (Shape.WIDTH_STEP - 1));
    }
}
