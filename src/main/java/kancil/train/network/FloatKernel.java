package kancil.train.network;

import kancil.eval.nnue.Shape;
import kancil.eval.nnue.ThreatChange;
import kancil.eval.nnue.VectorModule;

/** The trainer's inner loops, over {@link Rows}. */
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

    /** Sets the side's {@code groups} to their shares of its clipped squares, each times its output weight. */
    void forward(float[] weights, Summands summands, float[] groups, Shape shape);

    /** Adds to the gradients of the rows of {@link #forward}, from those of the groups; those of {@code threats} are set. */
    void backward(float[] weights, float[] gradients, Summands summands, float[] slopes, Shape shape);

    float total(float[] groups);

    /** Returns the sum of the groups, each times its weight from {@code start} on. */
    float dot(float[] groups, float[] weights, int start);

    /** Adds a multiple of one run to another. Both have a float for each group. */
    void addGroups(float[] target, int targetStart, float[] source, int sourceStart, float factor);

    /** Sets the sum {@code target} to {@code source}, with the gained threats' rows added and the lost ones taken away. */
    void threaten(float[] weights, int target, int source, Shape shape, ThreatChange change, int color);

    /** Adds the gradients of {@code target} to those of the rows that {@link #threaten} made it from. */
    void spread(float[] gradients, int target, int source, Shape shape, ThreatChange change, int color);

    /** Adds a run of one plain array to a run of another. */
    void add(float[] target, int targetStart, float[] source, int sourceStart, int length);
}
