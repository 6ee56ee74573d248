package kancil.train.network;

import java.util.Arrays;
import kancil.eval.nnue.CacheAlignment;
import kancil.eval.nnue.Shape;

/**
 * A thread's copy of the parameters, or of their gradients, aligned for the kernel and seen as rows of the network's
 * width. Spare rows follow them, for sums and their gradients. A row is known by where it starts in {@link #values}.
 */
final class Rows {
    private static final int PADDING = CacheAlignment.PADDING_BYTES / Float.BYTES;

    /** A blank row, and two for each side. */
    private static final int SPARE_ROWS = 5;

    final float[] values;

    private final Shape shape;

    Rows(Shape shape) {
        this.shape = shape;
        values = new float[CacheAlignment.length(spare(SPARE_ROWS) - PADDING, Float.BYTES)];
    }

    /** Returns where a parameter is. */
    static int at(int parameter) {
        return PADDING + parameter;
    }

    int ofInput(int input) {
        return at(input * shape.width());
    }

    /** Returns the row that stands in for a missing input. Its weights are zero, and its gradients unused. */
    int blank() {
        return spare(0);
    }

    int spare(int number) {
        return ofInput(shape.parameters() / shape.width() + 1 + number);
    }

    void copyFrom(float[] parameters) {
        System.arraycopy(parameters, 0, values, PADDING, parameters.length);
    }

    void moveTo(float[] gradients) {
        System.arraycopy(values, PADDING, gradients, 0, gradients.length);
        Arrays.fill(values, PADDING, spare(SPARE_ROWS), 0);
    }
}
