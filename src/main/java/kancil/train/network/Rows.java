package kancil.train.network;

import java.util.Arrays;
import kancil.eval.nnue.Shape;

/**
 * A thread's copy of the parameters, or of their gradients, seen as rows of the network's
 * width. Spare rows follow them, for sums and their gradients. A row is known by where it starts in {@link #values}.
 */
final class Rows {

    /** A blank row, and two for each side. */
    private static final int SPARE_ROWS = 5;

    final float[] values;

    private final Shape shape;

    Rows(Shape shape) {
        this.shape = shape;
        values = new float[spare(SPARE_ROWS)];
    }

    int ofInput(int input) {
        return input * shape.width();
    }

    /** Returns the row that stands in for a missing input. Its weights are zero, and its gradients unused. */
    int blank() {
        return spare(0);
    }

    int spare(int number) {
        return ofInput(shape.parameters() / shape.width() + 1 + number);
    }

    void copyFrom(float[] parameters) {
        System.arraycopy(parameters, 0, values, 0, parameters.length);
    }

    void moveTo(float[] gradients) {
        System.arraycopy(values, 0, gradients, 0, gradients.length);
        Arrays.fill(values, 0);
    }
}
