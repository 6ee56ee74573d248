package kancil.eval.nnue;

import jdk.incubator.vector.IntVector;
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

    // A whole block stays in registers while the list is gone through.
    @Override
    public void threaten(short[] values, int target, int source, Network network, ThreatChange change, int turn) {
        Shape shape = network.shape();
        short[] rows = network.rows;
        for (int block = 0; block < shape.threatWidth(); block += BLOCK) {
            int before = bounded(source + block);
            ShortVector first = ShortVector.fromArray(SHORTS, values, before);
            ShortVector second = ShortVector.fromArray(SHORTS, values, before + LANES);
            ShortVector third = ShortVector.fromArray(SHORTS, values, before + 2 * LANES);
            ShortVector fourth = ShortVector.fromArray(SHORTS, values, before + 3 * LANES);
            for (int gained = 0; gained < change.gained(); gained++) {
                int row = bounded(network.threatRowStart(turn, change.threat(gained)) + block);
                first = first.add(ShortVector.fromArray(SHORTS, rows, row));
                second = second.add(ShortVector.fromArray(SHORTS, rows, row + LANES));
                third = third.add(ShortVector.fromArray(SHORTS, rows, row + 2 * LANES));
                fourth = fourth.add(ShortVector.fromArray(SHORTS, rows, row + 3 * LANES));
            }
            for (int lost = change.gained(); lost < change.count(); lost++) {
                int row = bounded(network.threatRowStart(turn, change.threat(lost)) + block);
                first = first.sub(ShortVector.fromArray(SHORTS, rows, row));
                second = second.sub(ShortVector.fromArray(SHORTS, rows, row + LANES));
                third = third.sub(ShortVector.fromArray(SHORTS, rows, row + 2 * LANES));
                fourth = fourth.sub(ShortVector.fromArray(SHORTS, rows, row + 3 * LANES));
            }
            int after = bounded(target + block);
            first.intoArray(values, after);
            second.intoArray(values, after + LANES);
            third.intoArray(values, after + 2 * LANES);
            fourth.intoArray(values, after + 3 * LANES);
        }
    }

    // A clipped square fits 16 unsigned bits, so read as ints, a mask and a shift widen the even and the odd lanes.
    @Override
    public int weightedSquares(
            short[] values, int source, short[] threats, int threatSource, Network network, int pairStart) {
        int threatWidth = network.shape().threatWidth();
        int width = network.shape().width();
        int[] evenWeights = network.evenOutputWeights;
        int[] oddWeights = network.oddOutputWeights;
        IntVector sum = IntVector.zero(INTS);
        for (int block = 0; block < width; block += BLOCK) {
            int pieceSums = bounded(source + block);
            int threatSums = bounded(threatSource + Math.min(block, threatWidth));
            int weights = bounded(pairStart + (block >> 1));
            for (int pair = 0; pair < BLOCK / 2; pair += LANES / 2) {
                ShortVector sums = ShortVector.fromArray(SHORTS, values, pieceSums + 2 * pair)
                        .add(ShortVector.fromArray(SHORTS, threats, threatSums + 2 * pair));
                ShortVector clipped = sums.max((short) 0).min((short) Network.INPUT_UNIT);
                IntVector squares = clipped.mul(clipped).reinterpretAsInts();
                IntVector even = squares.and(0xffff).mul(IntVector.fromArray(INTS, evenWeights, weights + pair));
                IntVector odd = squares.lanewise(VectorOperators.LSHR, Short.SIZE)
                        .mul(IntVector.fromArray(INTS, oddWeights, weights + pair));
                sum = sum.add(even.add(odd));
            }
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }

    /** Changes no index, but shows the JIT that adding to it cannot overflow, so the sum becomes part of an address. */
    private static int bounded(int index) {
        return index & INDEX_MASK;
    }
}
