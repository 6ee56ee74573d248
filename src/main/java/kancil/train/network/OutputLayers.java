package kancil.train.network;

import static kancil.train.network.Rows.LEAD;

import java.util.Arrays;
import kancil.eval.nnue.HiddenLayer;
import kancil.eval.nnue.Shape;

/** The way from one position's groups to its output: their sum, a bias, and what the hidden layer adds. */
final class OutputLayers {
    /** Both sides' shares of the output, which their perspectives write. */
    final float[] groups = new float[Shape.GROUPS];

    private final FloatKernel kernel = FloatKernel.vector();
    private final Shape shape;
    private final Rows weights;
    private final Rows gradients;
    private final float[] neurons;

    OutputLayers(Shape shape, Rows weights, Rows gradients) {
        this.shape = shape;
        this.weights = weights;
        this.gradients = gradients;
        neurons = new float[shape.hidden()];
    }

    float forward(int bucket) {
        float output = weights.get(shape.outputBias(bucket)) + kernel.total(groups);
        for (int neuron = 0; neuron < neurons.length; neuron++) {
            float sum = kernel.dot(groups, weights.values, LEAD + shape.hiddenRow(bucket, neuron));
            neurons[neuron] = Math.max(0, weights.get(shape.hiddenBias(bucket, neuron)) + HiddenLayer.GAIN * sum);
            output += neurons[neuron] * weights.get(shape.hiddenOutput(bucket, neuron));
        }
        return output;
    }

    /** Adds {@code slope} times the gradients of the last {@link #forward}, and sets those of the groups. */
    void backward(int bucket, float slope, float[] groupSlopes) {
        gradients.add(shape.outputBias(bucket), slope);
        Arrays.fill(groupSlopes, slope);
        for (int neuron = 0; neuron < neurons.length; neuron++) {
            if (neurons[neuron] > 0) {
                float neuronSlope = slope * weights.get(shape.hiddenOutput(bucket, neuron));
                int row = LEAD + shape.hiddenRow(bucket, neuron);
                gradients.add(shape.hiddenOutput(bucket, neuron), slope * neurons[neuron]);
                gradients.add(shape.hiddenBias(bucket, neuron), neuronSlope);
                kernel.addGroups(gradients.values, row, groups, 0, HiddenLayer.GAIN * neuronSlope);
                kernel.addGroups(groupSlopes, 0, weights.values, row, HiddenLayer.GAIN * neuronSlope);
            }
        }
    }
}
