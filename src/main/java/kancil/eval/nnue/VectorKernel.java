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

    @Override
    public String description() {
        return "vector kernel, " + SHORTS.vectorBitSize() + " bits";
    }

    @Override
    public void add(short[] values, int target, short[] rows, int row, int sign, int width) {
        for (int index = 0; index < width; index += LANES) {
            ShortVector.fromArray(SHORTS, rows, row + index)
                    .mul((short) sign)
                    .add(ShortVector.fromArray(SHORTS, values, target + index))
                    .intoArray(values, target + index);
        }
    }

    @Override
    public void move(short[] values, int target, int source, short[] rows, int added, int removed, int width) {
        for (int index = 0; index < width; index += LANES) {
            ShortVector.fromArray(SHORTS, values, source + index)
                    .add(ShortVector.fromArray(SHORTS, rows, added + index))
                    .sub(ShortVector.fromArray(SHORTS, rows, removed + index))
                    .intoArray(values, target + index);
        }
    }

    @Override
    public void capture(
            short[] values, int target, int source, short[] rows, int added, int removed, int taken, int width) {
        for (int index = 0; index < width; index += LANES) {
            ShortVector.fromArray(SHORTS, values, source + index)
                    .add(ShortVector.fromArray(SHORTS, rows, added + index))
                    .sub(ShortVector.fromArray(SHORTS, rows, removed + index))
                    .sub(ShortVector.fromArray(SHORTS, rows, taken + index))
                    .intoArray(values, target + index);
        }
    }

    // Four vectors at a time, so that the list is gone through only a few times.
    @Override
    public void threaten(short[] values, int target, int source, Network network, ThreatChange change, int turn) {
        Shape shape = network.shape();
        short[] rows = network.rows;
        for (int index = 0; index < shape.threatWidth(); index += 4 * LANES) {
            ShortVector first = ShortVector.fromArray(SHORTS, values, source + index);
            ShortVector second = ShortVector.fromArray(SHORTS, values, source + index + LANES);
            ShortVector third = ShortVector.fromArray(SHORTS, values, source + index + 2 * LANES);
            ShortVector fourth = ShortVector.fromArray(SHORTS, values, source + index + 3 * LANES);
            for (int gained = 0; gained < change.gained(); gained++) {
                int row = network.threatRowStart(turn, change.threat(gained)) + index;
                first = first.add(ShortVector.fromArray(SHORTS, rows, row));
                second = second.add(ShortVector.fromArray(SHORTS, rows, row + LANES));
                third = third.add(ShortVector.fromArray(SHORTS, rows, row + 2 * LANES));
                fourth = fourth.add(ShortVector.fromArray(SHORTS, rows, row + 3 * LANES));
            }
            for (int lost = change.gained(); lost < change.count(); lost++) {
                int row = network.threatRowStart(turn, change.threat(lost)) + index;
                first = first.sub(ShortVector.fromArray(SHORTS, rows, row));
                second = second.sub(ShortVector.fromArray(SHORTS, rows, row + LANES));
                third = third.sub(ShortVector.fromArray(SHORTS, rows, row + 2 * LANES));
                fourth = fourth.sub(ShortVector.fromArray(SHORTS, rows, row + 3 * LANES));
            }
            first.intoArray(values, target + index);
            second.intoArray(values, target + index + LANES);
            third.intoArray(values, target + index + 2 * LANES);
            fourth.intoArray(values, target + index + 3 * LANES);
        }
    }

    // A clipped square fits 16 unsigned bits, so read as ints, a mask and a shift widen the even and the odd lanes.
    @Override
    public int weightedSquares(
            short[] values, int source, short[] threats, int threatSource, Network network, int pairStart) {
        int threatPairs = network.shape().threatWidth() / 2;
        int pairs = network.shape().width() / 2;
        int[] evenWeights = network.evenOutputWeights;
        int[] oddWeights = network.oddOutputWeights;
        IntVector sum = IntVector.zero(INTS);
        for (int pair = 0; pair < pairs; pair += LANES / 2) {
            ShortVector sums = ShortVector.fromArray(SHORTS, values, source + 2 * pair)
                    .add(ShortVector.fromArray(SHORTS, threats, threatSource + 2 * Math.min(pair, threatPairs)));
            ShortVector clipped = sums.max((short) 0).min((short) Network.INPUT_UNIT);
            IntVector squares = clipped.mul(clipped).reinterpretAsInts();
            IntVector even = squares.and(0xffff).mul(IntVector.fromArray(INTS, evenWeights, pairStart + pair));
            IntVector odd = squares.lanewise(VectorOperators.LSHR, Short.SIZE)
                    .mul(IntVector.fromArray(INTS, oddWeights, pairStart + pair));
            sum = sum.add(even.add(odd));
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }
}
