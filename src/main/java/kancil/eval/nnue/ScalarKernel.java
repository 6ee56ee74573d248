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
    public void threaten(short[] values, int target, int source, Network network, ThreatChange change, int turn) {
        Shape shape = network.shape();
        System.arraycopy(values, source, values, target, shape.threatWidth());
        for (int index = 0; index < change.count(); index++) {
            int row = network.threatRowStart(turn, change.threat(index));
            add(values, target, network.rows, row, change.sign(index), shape.threatWidth());
        }
    }

    @Override
    public int weightedSquares(
            short[] values, int source, short[] threats, int threatSource, Network network, int pairStart) {
        Shape shape = network.shape();
        int sum = 0;
        for (int index = 0; index < shape.width(); index++) {
            int threat = index < shape.threatWidth() ? threats[threatSource + index] : 0;
            int[] weights = index % 2 == 0 ? network.evenOutputWeights : network.oddOutputWeights;
            sum += clippedSquare((short) (values[source + index] + threat)) * weights[pairStart + index / 2];
        }
        return sum;
    }

    private static int clippedSquare(int value) {
        int clipped = Math.max(0, Math.min(Network.INPUT_UNIT, value));
        return clipped * clipped;
    }
}
