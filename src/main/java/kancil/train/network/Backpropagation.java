package kancil.train.network;

import kancil.eval.nnue.Shape;

/** One thread's passes through a model, and the gradients that they have added up. */
final class Backpropagation {
    private final FloatKernel kernel = FloatKernel.vector();
    private final Shape shape;
    private final float[] parameters;
    private final float[] gradients;
    private final Rows rowWeights;
    private final Rows rowGradients;
    private final float resultWeight;

    // For the side to move, then the other. The biases are one more row that every position has.
    private final int[][] rows = new int[2][Samples.MAX_PIECES + 1];
    private final float[][] sums;
    private int rowCount;
    private int bucket;

    Backpropagation(Model model, float resultWeight) {
        shape = model.shape;
        parameters = model.parameters;
        this.resultWeight = resultWeight;
        gradients = new float[parameters.length];
        sums = new float[2][shape.width()];
        rowWeights = new Rows(shape);
        rowGradients = new Rows(shape);
        followModel();
    }

    static float sigmoid(float value) {
        return 1 / (1 + (float) Math.exp(-value));
    }

    /** Takes up the changes that have been made to the model. */
    void followModel() {
        rowWeights.copyFrom(parameters);
    }

    /** Returns the model's output, before the sigmoid. */
    float output(Samples samples, int index) {
        int pieces = samples.inputs(index, shape, rows[0], rows[1]);
        rowCount = pieces + 1;
        bucket = shape.outputBucket(pieces);
        float output = parameters[shape.outputBias(bucket)];
        for (int side = 0; side < 2; side++) {
            rows[side][pieces] = shape.inputs();
            kernel.sumRows(rowWeights.values, rows[side], rowCount, sums[side]);
            output += kernel.weightedSquares(sums[side], parameters, weightStart(side));
        }
        return output;
    }

    /** Returns the squared error in the expected result. */
    float loss(Samples samples, int index) {
        float error = sigmoid(output(samples, index)) - samples.target(index, resultWeight);
        return error * error;
    }

    /** Adds the gradient of a sample's {@link #loss}, and returns the loss. */
    float learn(Samples samples, int index) {
        float expected = sigmoid(output(samples, index));
        float error = expected - samples.target(index, resultWeight);
        float outputGradient = 2 * error * expected * (1 - expected);
        gradients[shape.outputBias(bucket)] += outputGradient;
        for (int side = 0; side < 2; side++) {
            kernel.backward(sums[side], parameters, gradients, weightStart(side), outputGradient);
            kernel.addToRows(rowGradients.values, rows[side], rowCount, sums[side]);
        }
        return error * error;
    }

    /** Returns the sum of a batch's gradients, which the caller must set to zero before the next batch. */
    float[] finishBatch() {
        rowGradients.moveTo(gradients);
        return gradients;
    }

    private int weightStart(int side) {
        return shape.outputStart(bucket) + side * shape.width();
    }
}
