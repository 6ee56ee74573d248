package kancil.eval.nnue;

import java.util.stream.LongStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import kancil.board.Color;

/**
 * The kernel on the Vector API. No vector leaves its method, or the JIT would have to put it on the heap. Each kind of
 * lane has one species: with two, JDK 17 loses track of a vector's class after a loop, and puts it there too.
 */
final class VectorKernel implements Kernel {
    // Wider registers exist, but a network's width is only sure to be a multiple of this one.
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED.length() > Shape.WIDTH_STEP
            ? ShortVector.SPECIES_512
            : ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int LANES = SHORTS.length();

    /** The JIT unrolls the loop over a block in full, which it does not do for one over the whole width. */
    private static final int BLOCK = 4 * LANES;

    /** The sets of threats do not fill a whole number of wider registers. */
    private static final VectorSpecies<Long> LONGS = LANES > 16 ? LongVector.SPECIES_256 : SHORTS.withLanes(long.class);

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
        LongVector nonEmpty = LongVector.zero(LONGS);
        for (int set = 0; set < ThreatInputs.SETS; set += LONGS.length()) {
            LongVector had = LongVector.fromArray(LONGS, having, set);
            LongVector only =
                    had.sub(had.and(LongVector.fromArray(LONGS, lacking, set)).and(comparable));
            only.intoArray(target, set);
            LongVector any = only.or(LongVector.zero(LONGS).sub(only)).lanewise(VectorOperators.LSHR, Long.SIZE - 1);
            nonEmpty = nonEmpty.or(any.lanewise(VectorOperators.LSHL, LongVector.fromArray(LONGS, SET_NUMBERS, set)));
        }
        return (int) nonEmpty.reduceLanes(VectorOperators.OR);
    }

    // A block of each side stays in registers while the list is gone through, so that its rows are all fetched at once.
    @Override
    public void threaten(short[] values, int target, int source, int stride, Network network, ThreatChange change) {
        short[] rows = network.rows;
        for (int block = 0; block < network.shape().threatWidth(); block += BLOCK) {
            int white = bounded(source + block);
            int black = bounded(source + stride + block);
            ShortVector white1 = ShortVector.fromArray(SHORTS, values, white);
            ShortVector white2 = ShortVector.fromArray(SHORTS, values, white + LANES);
            ShortVector white3 = ShortVector.fromArray(SHORTS, values, white + 2 * LANES);
            ShortVector white4 = ShortVector.fromArray(SHORTS, values, white + 3 * LANES);
            ShortVector black1 = ShortVector.fromArray(SHORTS, values, black);
            ShortVector black2 = ShortVector.fromArray(SHORTS, values, black + LANES);
            ShortVector black3 = ShortVector.fromArray(SHORTS, values, black + 2 * LANES);
            ShortVector black4 = ShortVector.fromArray(SHORTS, values, black + 3 * LANES);

            for (int index = 0; index < change.count(); index++) {
                ShortVector sign = ShortVector.broadcast(SHORTS, (short) change.sign(index));
                int row = bounded(network.threatRowStart(change.input(index, Color.WHITE)) + block);
                white1 = white1.add(sign.mul(ShortVector.fromArray(SHORTS, rows, row)));
                white2 = white2.add(sign.mul(ShortVector.fromArray(SHORTS, rows, row + LANES)));
                white3 = white3.add(sign.mul(ShortVector.fromArray(SHORTS, rows, row + 2 * LANES)));
                white4 = white4.add(sign.mul(ShortVector.fromArray(SHORTS, rows, row + 3 * LANES)));
                row = bounded(network.threatRowStart(change.input(index, Color.BLACK)) + block);
                black1 = black1.add(sign.mul(ShortVector.fromArray(SHORTS, rows, row)));
                black2 = black2.add(sign.mul(ShortVector.fromArray(SHORTS, rows, row + LANES)));
                black3 = black3.add(sign.mul(ShortVector.fromArray(SHORTS, rows, row + 2 * LANES)));
                black4 = black4.add(sign.mul(ShortVector.fromArray(SHORTS, rows, row + 3 * LANES)));
            }

            white = bounded(target + block);
            black = bounded(target + stride + block);
            white1.intoArray(values, white);
            white2.intoArray(values, white + LANES);
            white3.intoArray(values, white + 2 * LANES);
            white4.intoArray(values, white + 3 * LANES);
            black1.intoArray(values, black);
            black2.intoArray(values, black + LANES);
            black3.intoArray(values, black + 2 * LANES);
            black4.intoArray(values, black + 3 * LANES);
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
        IntVector total = IntVector.zero(INTS);
        for (int neuron = 0; neuron < layer.neurons; neuron += INTS.length()) {
            IntVector sums = IntVector.fromArray(INTS, layer.biases, neuron);
            int start = bounded(HiddenLayer.weight(0, neuron));
            for (int place = 0; place < Shape.GROUPS; place++) {
                sums = sums.add(IntVector.fromArray(INTS, weights, start + place * Shape.HIDDEN_STEP)
                        .mul(groups[place]));
            }
            total = total.add(sums.max(0)
                    .lanewise(VectorOperators.ASHR, HiddenLayer.NEURON_SHIFT)
                    .mul(IntVector.fromArray(INTS, layer.outputWeights, neuron)));
        }
        return total.reduceLanes(VectorOperators.ADD);
    }

    /** Changes no index, but shows the JIT that adding to it cannot overflow, so the sum becomes part of an address. */
    private static int bounded(int index) {
        return index & INDEX_MASK;
    }
}
