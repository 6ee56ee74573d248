package kancil.eval.nnue;

import kancil.board.Color;
import kancil.eval.Geometry;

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
    public int exclusive(long[] having, long[] lacking, long comparable, long[] target) {
        int nonEmpty = 0;
        for (int set = 0; set < ThreatInputs.SETS; set++) {
            target[set] = having[set] & ~(lacking[set] & comparable);
            nonEmpty |= Geometry.any(target[set]) << set;
        }
        return nonEmpty;
    }

    @Override
    public void threaten(short[] values, int target, int source, int stride, Network network, ThreatChange change) {
        int width = network.shape().threatWidth();
        System.arraycopy(values, source, values, target, stride + width);
        for (int index = 0; index < change.count(); index++) {
            for (int color = 0; color < Color.COUNT; color++) {
                int row = network.threatRowStart(change.input(index, color));
                add(values, target + color * stride, network.rows, row, change.sign(index), width);
            }
        }
    }

    @Override
    public int weightedSquares(
            short[] values, int source, short[] threats, int threatSource, OutputLayer layer, int[] groups) {
        int total = 0;
        for (int group = 0; group < Shape.WIDTH_STEP; group++) {
            int[] weights = group % 2 == 0 ? layer.evenWeights : layer.oddWeights;
            int sum = 0;
            for (int index = group; index < layer.width; index += Shape.WIDTH_STEP) {
                int threat = index < layer.threatWidth ? threats[threatSource + index] : 0;
                sum += clippedSquare((short) (values[source + index] + threat)) * weights[index / 2];
            }
            groups[layer.firstGroup + HiddenLayer.place(group)] = sum >> HiddenLayer.GROUP_SHIFT;
            total += sum;
        }
        return total;
    }

    @Override
    public int hidden(int[] groups, HiddenLayer layer) {
        int total = 0;
        for (int neuron = 0; neuron < layer.neurons; neuron++) {
            int sum = layer.biases[neuron];
            for (int place = 0; place < Shape.GROUPS; place++) {
                sum += groups[place] * layer.weights[HiddenLayer.weight(place, neuron)];
            }
            total += (Math.max(0, sum) >> HiddenLayer.NEURON_SHIFT) * layer.outputWeights[neuron];
        }
        return total;
    }

    private static int clippedSquare(int value) {
        int clipped = Math.max(0, Math.min(Network.INPUT_UNIT, value));
        return clipped * clipped;
    }
}
