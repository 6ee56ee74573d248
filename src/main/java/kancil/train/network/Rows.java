package kancil.train.network;

import java.util.Arrays;
import kancil.eval.nnue.CacheAlignment;
import kancil.eval.nnue.Shape;

/** A thread's copy of the first layer, or of its gradients, aligned for the kernel. The biases are the last row. */
final class Rows {
    static final int START = CacheAlignment.PADDING_BYTES / Float.BYTES;

    final float[] values;

    private final int size;

    Rows(Shape shape) {
        size = shape.outputStart(0);
        values = new float[CacheAlignment.length(size, Float.BYTES)];
    }

    void copyFrom(float[] parameters) {
        System.arraycopy(parameters, 0, values, START, size);
    }

    void moveTo(float[] gradients) {
        System.arraycopy(values, START, gradients, 0, size);
        Arrays.fill(values, START, START + size, 0);
    }
}
