package kancil.eval.nnue;

import java.util.stream.LongStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The kernel on the Vector API. No vector leaves its method, or the JIT would have to put it on the heap. */
final class VectorKernel implements Kernel {
    // Wider registers exist, but a network's width is only sure to be a multiple of this one.
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED.length() > Shape.WIDTH_STEP
            ? ShortVector.SPECIES_512
            : ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int LANES = SHORTS.length();

    /** The JIT unrolls the loop over a block in full, which it does not do for one over the whole width. */
    private static final int BLOCK = 4 * LANES;

    /** For the short runs of the threats and the hidden layer, which would fill too few of the widest registers. */
    private static final VectorSpecies<Short> NARROW = LANES > 16 ? ShortVector.SPECIES_256 : SHORTS;

    private static final VectorSpecies<Integer> NARROW_INTS = NARROW.withLanes(int.class);
    private static final VectorSpecies<Long> NARROW_LONGS = NARROW.withLanes(long.class);
    private static final int STEP = NARROW.length();
    private static final long[] SET_NUMBERS =
            LongStream.range(0, ThreatInputs.SETS).toArray();

    /** Above every index of the largest network. */
    private static final int INDEX_MASK = (1 << 28) - 1;

    @Override
    public String description() {
        return "vector kernel, " + SHORTS.vectorBitSize() + " bits";
    }

    @Override
    public void add(short[] values, int target, short[] rows, int row, int sign, int width) {
        for (int block = 0; block < width; block += BLOCK) {
            int sums = bounded(target + block);
            int weights = bounded(row + block);
            for (int lane = 0; lane < BLOCK; lane += LANES) {
                ShortVector.fromArray(SHORTS, rows, weights + lane)
                        .mul((short) sign)
                        .add(ShortVector.fromArray(SHORTS, values, sums + lane))
                        .intoArray(values, sums + lane);
            }
        }
    }

    @Override
    public void move(short[] values, int target, int source, short[] rows, int added, int removed, int width) {
        for (int block = 0; block < width; block += BLOCK) {
            int after = bounded(target + block);
            int before = bounded(source + block);
            int plus = bounded(added + block);
            int minus = bounded(removed + block);
            for (int lane = 0; lane < BLOCK; lane += LANES) {
                ShortVector.fromArray(SHORTS, values, before + lane)
                        .add(ShortVector.fromArray(SHORTS, rows, plus + lane))
                        .sub(ShortVector.fromArray(SHORTS, rows, minus + lane))
                        .intoArray(values, after + lane);
            }
        }
    }

    @Override
    public void capture(
            short[] values, int target, int source, short[] rows, int added, int removed, int taken, int width) {
        for (int block = 0; block < width; block += BLOCK) {
            int after = bounded(target + block);
            int before = bounded(source + block);
            int plus = bounded(added + block);
            int minus = bounded(removed + block);
            int victim = bounded(taken + block);
            for (int lane = 0; lane < BLOCK; lane += LANES) {
                ShortVector.fromArray(SHORTS, values, before + lane)
                        .add(ShortVector.fromArray(SHORTS, rows, plus + lane))
                        .sub(ShortVector.fromArray(SHORTS, rows, minus + lane))
                        .sub(ShortVector.fromArray(SHORTS, rows, victim + lane))
                        .intoArray(values, after + lane);
            }
        }
    }

    @Override
    public int exclusive(long[] having, long[] lacking, long comparable, long[] target) {
        LongVector nonEmpty = LongVector.zero(NARROW_LONGS);
        for (int set = 0; set < ThreatInputs.SETS; set += NARROW_LONGS.length()) {
            LongVector had = LongVector.fromArray(NARROW_LONGS, having, set);
            LongVector only = had.sub(
                    had.and(LongVector.fromArray(NARROW_LONGS, lacking, set)).and(comparable));
            only.intoArray(target, set);
            LongVector any =
                    only.or(LongVector.zero(NARROW_LONGS).sub(only)).lanewise(VectorOperators.LSHR, Long.SIZE - 1);
            nonEmpty = nonEmpty.or(
                    any.lanewise(VectorOperators.LSHL, LongVector.fromArray(NARROW_LONGS, SET_NUMBERS, set)));
        }
        return (int) nonEmpty.reduceLanes(VectorOperators.OR);
    }

    // A whole block stays in registers while the list is gone through, so that its rows are all fetched at once.
    @Override
    public void threaten(short[] values, int target, int source, Network network, ThreatChange change, int color) {
        short[] rows = network.rows;
        for (int block = 0; block < network.shape().threatWidth(); block += 8 * STEP) {
            int before = bounded(source + block);
            ShortVector first = ShortVector.fromArray(NARROW, values, before);
            ShortVector second = ShortVector.fromArray(NARROW, values, before + STEP);
            ShortVector third = ShortVector.fromArray(NARROW, values, before + 2 * STEP);
            ShortVector fourth = ShortVector.fromArray(NARROW, values, before + 3 * STEP);
            ShortVector fifth = ShortVector.fromArray(NARROW, values, before + 4 * STEP);
            ShortVector sixth = ShortVector.fromArray(NARROW, values, before + 5 * STEP);
            ShortVector seventh = ShortVector.fromArray(NARROW, values, before + 6 * STEP);
            ShortVector eighth = ShortVector.fromArray(NARROW, values, before + 7 * STEP);

            for (int index = 0; index < change.count(); index++) {
                int row = bounded(network.threatRowStart(change.input(index, color)) + block);
                ShortVector sign = ShortVector.broadcast(NARROW, (short) change.sign(index));
                first = first.add(ShortVector.fromArray(NARROW, rows, row).mul(sign));
                second = second.add(
                        ShortVector.fromArray(NARROW, rows, row + STEP).mul(sign));
                third = third.add(
                        ShortVector.fromArray(NARROW, rows, row + 2 * STEP).mul(sign));
                fourth = fourth.add(
                        ShortVector.fromArray(NARROW, rows, row + 3 * STEP).mul(sign));
                fifth = fifth.add(
                        ShortVector.fromArray(NARROW, rows, row + 4 * STEP).mul(sign));
                sixth = sixth.add(
                        ShortVector.fromArray(NARROW, rows, row + 5 * STEP).mul(sign));
                seventh = seventh.add(
                        ShortVector.fromArray(NARROW, rows, row + 6 * STEP).mul(sign));
                eighth = eighth.add(
                        ShortVector.fromArray(NARROW, rows, row + 7 * STEP).mul(sign));
            }
            int after = bounded(target + block);
            first.intoArray(values, after);
            second.intoArray(values, after + STEP);
            third.intoArray(values, after + 2 * STEP);
            fourth.intoArray(values, after + 3 * STEP);
            fifth.intoArray(values, after + 4 * STEP);
            sixth.intoArray(values, after + 5 * STEP);
            seventh.intoArray(values, after + 6 * STEP);
            eighth.intoArray(values, after + 7 * STEP);
        }
    }

    // A clipped square fits 16 unsigned bits, so read as ints, a mask and a shift widen the even and the odd lanes.
    @Override
    public int weightedSquares(
            short[] values, int source, short[] threats, int threatSource, OutputLayer layer, int[] groups) {
        int threatWidth = layer.threatWidth;
        int width = layer.width;
        int[] evenWeights = layer.evenWeights;
        int[] oddWeights = layer.oddWeights;
        IntVector total = IntVector.zero(INTS);
        for (int group = 0; group < Shape.WIDTH_STEP; group += LANES) {
            IntVector even = IntVector.zero(INTS);
            IntVector odd = even;
            for (int block = 0; block < width; block += Shape.BLOCK) {
                int pieceSums = bounded(source + block + group);
                int threatSums = bounded(threatSource + Math.min(block, threatWidth) + group);
                int weights = bounded((block + group) >> 1);
                for (int pair = 0; pair < Shape.BLOCK / 2; pair += Shape.WIDTH_STEP / 2) {
                    ShortVector sums = ShortVector.fromArray(SHORTS, values, pieceSums + 2 * pair)
                            .add(ShortVector.fromArray(SHORTS, threats, threatSums + 2 * pair));
                    ShortVector clipped = sums.max((short) 0).min((short) Network.INPUT_UNIT);
                    IntVector squares = clipped.mul(clipped).reinterpretAsInts();
                    even = even.add(squares.and(0xffff).mul(IntVector.fromArray(INTS, evenWeights, weights + pair)));
                    odd = odd.add(squares.lanewise(VectorOperators.LSHR, Short.SIZE)
                            .mul(IntVector.fromArray(INTS, oddWeights, weights + pair)));
                }
            }
            even.lanewise(VectorOperators.ASHR, HiddenLayer.GROUP_SHIFT)
                    .intoArray(groups, layer.firstGroup + group / 2);
            odd.lanewise(VectorOperators.ASHR, HiddenLayer.GROUP_SHIFT)
                    .intoArray(groups, layer.firstGroup + (Shape.WIDTH_STEP + group) / 2);
            total = total.add(even).add(odd);
        }
        return total.reduceLanes(VectorOperators.ADD);
    }

    @Override
    public int hidden(int[] groups, HiddenLayer layer) {
        int[] weights = layer.weights;
        IntVector total = IntVector.zero(NARROW_INTS);
        for (int neuron = 0; neuron < layer.neurons; neuron += STEP) {
            IntVector first = IntVector.fromArray(NARROW_INTS, layer.biases, neuron);
            IntVector second = IntVector.fromArray(NARROW_INTS, layer.biases, neuron + STEP / 2);
            int start = bounded(HiddenLayer.weight(0, neuron));
            for (int place = 0; place < Shape.GROUPS; place++) {
                IntVector group = IntVector.broadcast(NARROW_INTS, groups[place]);
                int row = start + place * Shape.HIDDEN_STEP;
                first = first.add(IntVector.fromArray(NARROW_INTS, weights, row).mul(group));
                second = second.add(IntVector.fromArray(NARROW_INTS, weights, row + STEP / 2)
                        .mul(group));
            }
            total = total.add(first.max(0)
                    .lanewise(VectorOperators.ASHR, HiddenLayer.NEURON_SHIFT)
                    .mul(IntVector.fromArray(NARROW_INTS, layer.outputWeights, neuron)));
            total = total.add(second.max(0)
                    .lanewise(VectorOperators.ASHR, HiddenLayer.NEURON_SHIFT)
                    .mul(IntVector.fromArray(NARROW_INTS, layer.outputWeights, neuron + STEP / 2)));
        }
        return total.reduceLanes(VectorOperators.ADD);
    }

    /** Changes no index, but shows the JIT that adding to it cannot overflow, so the sum becomes part of an address. */
    private static int bounded(int index) {
        return index & INDEX_MASK;
    }
}
