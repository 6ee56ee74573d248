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

    // A clipped square fits 16 unsigned bits, so read as ints, a mask and a shift widen the even and the odd lanes.
    @Override
    public int weightedSquares(
            short[] values, int source, int[] evenWeights, int[] oddWeights, int pairStart, int width) {
        IntVector sum = IntVector.zero(INTS);
        for (int pair = 0; pair < width / 2; pair += LANES / 2) {
            ShortVector clipped = ShortVector.fromArray(SHORTS, values, source + 2 * pair)
                    .max((short) 0)
                    .min((short) Network.INPUT_UNIT);
            IntVector squares = clipped.mul(clipped).reinterpretAsInts();
            IntVector even = squares.and(0xffff).mul(IntVector.fromArray(INTS, evenWeights, pairStart + pair));
            IntVector odd = squares.lanewise(VectorOperators.LSHR, Short.SIZE)
                    .mul(IntVector.fromArray(INTS, oddWeights, pairStart + pair));
            sum = sum.add(even.add(odd));
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }
}
