package kancil.train.network;

import kancil.eval.nnue.VectorModule;

/** The trainer's inner loops, each over one side's accumulator, whose length is the network's width. */
interface FloatKernel {
    static FloatKernel vector() {
        return VectorModule.instantiate(FloatKernel.class, "kancil.train.network.VectorFloatKernel")
                .orElseThrow(() -> new IllegalArgumentException(
                        "training needs the Vector API: start Java with --add-modules jdk.incubator.vector"));
    }

    /** Sets {@code sums} to the total of the first {@code count} of the numbered {@link Rows}. */
    void sumRows(float[] weights, int[] rows, int count, float[] sums);

    /** Returns the sum of the clipped squares, each times its weight. */
    float weightedSquares(float[] sums, float[] parameters, int weightStart);

    /** Adds to the output weights' gradients, and turns {@code sums} into the gradient of the sums. */
    void backward(float[] sums, float[] parameters, float[] gradients, int weightStart, float outputGradient);

    /** Adds {@code change} to each of the first {@code count} of the numbered {@link Rows}. */
    void addToRows(float[] gradients, int[] rows, int count, float[] change);
}
