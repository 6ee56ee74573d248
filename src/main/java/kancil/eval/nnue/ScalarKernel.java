package kancil.eval.nnue;

/** Plain loops: the reference for the vector kernel, and the fallback. */
final class ScalarKernel implements Kernel {
    @Override
    public String description() {
        return "scalar kernel; " + VectorModule.advice();
    }

    @Override
    public void add(short[] values, int target, short[] rows, int row, int sign, int width) {
        for (int index = 0; index < width; index++) {
            values[target + index] = (short) (values[target + index] + sign * rows[row + index]);
        }
    }

    @Override
    public void move(short[] values, int target, int source, short[] rows, int added, int removed, int width) {
        for (int index = 0; index < width; index++) {
            values[target + index] = (short) (values[source + index] + rows[added + index] - rows[removed + index]);
        }
    }

    @Override
    public void capture(
            short[] values, int target, int source, short[] rows, int added, int removed, int taken, int width) {
        for (int index = 0; index < width; index++) {
            int change = rows[added + index] - rows[removed + index] - rows[taken + index];
            values[target + index] = (short) (values[source + index] + change);
        }
    }

    @Override
    public int weightedSquares(
            short[] values, int source, int[] evenWeights, int[] oddWeights, int pairStart, int width) {
        int sum = 0;
        for (int pair = 0; pair < width / 2; pair++) {
            sum += clippedSquare(values[source + 2 * pair]) * evenWeights[pairStart + pair];
            sum += clippedSquare(values[source + 2 * pair + 1]) * oddWeights[pairStart + pair];
        }
        return sum;
    }

    private static int clippedSquare(int value) {
        int clipped = Math.max(0, Math.min(Network.INPUT_UNIT, value));
        return clipped * clipped;
    }
}
