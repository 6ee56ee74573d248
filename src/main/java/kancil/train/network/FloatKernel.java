package kancil.train.network;

import kancil.eval.nnue.VectorModule;

/**
 * The trainer's inner loops, over {@link Rows}. An accumulator is never stored: it is the row {@code base}, plus the
 * row {@code added}, less the row {@code removed}.
 */
interface FloatKernel {
    static FloatKernel vector() {
        return VectorModule.instantiate(FloatKernel.class, "kancil.train.network.VectorFloatKernel")
                .orElseThrow(() -> new IllegalArgumentException(
                        "training needs the Vector API: start Java with --add-modules jdk.incubator.vector"));
    }

    /** Sets the row {@code total} to the sum of the first {@code count} rows. */
    void gather(float[] weights, int[] rows, int count, int total, int width);

    /** Adds the row {@code total} to each of the first {@code count} rows, and sets it to zero. */
    void scatter(float[] gradients, int[] rows, int count, int total, int width);

    /** Returns the sum of an accumulator's clipped squares, each times its weight in the row {@code output}. */
    float forward(float[] weights, int base, int added, int removed, int output, int width);

    /** Adds {@code slope} times the gradients of {@link #forward} to those of its four rows. */
    void backward(
            float[] weights, float[] gradients, int base, int added, int removed, int output, float slope, int width);
}
