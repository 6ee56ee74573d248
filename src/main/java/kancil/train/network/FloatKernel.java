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

    /** Returns the sum of an accumulator's clipped squares, each times its output weight. */
    float forward(float[] weights, Summands summands, Shape shape);

    /** Adds {@code slope} times the gradients of {@link #forward} to those of its rows; those of {@code threats} are set. */
    void backward(float[] weights, float[] gradients, Summands summands, float slope, Shape shape);

    /** Sets the sum {@code target} to {@code source}, with the gained threats' rows added and the lost ones taken away. */
    void threaten(float[] weights, int target, int source, Shape shape, ThreatChange change, int turn);

    /** Adds the gradients of {@code target} to those of the rows that {@link #threaten} made it from. */
    void spread(float[] gradients, int target, int source, Shape shape, ThreatChange change, int turn);

    /** Adds a run of one plain array to a run of another. */
    void add(float[] target, int targetStart, float[] source, int sourceStart, int length);
}
