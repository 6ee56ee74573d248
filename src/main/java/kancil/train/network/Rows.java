package kancil.train.network;

import java.util.Arrays;
import kancil.board.Color;
import kancil.eval.nnue.Shape;

/**
 * A thread's copy of the parameters, or of their gradients, seen as rows. Spare rows follow them, for sums and their
 * gradients. A row is known by where it starts among the parameters.
 */
final class Rows {
    /**
     * The floats before the first parameter in {@link #values}. With the header of a large array they fill a cache line,
     * so that no vector straddles two: training is a third faster for it.
     */
    static final int LEAD = 12;

    /** A blank row, and two for each side. */
    private static final int SPARE_ROWS = 5;

    /** For each side: one for each member of a group, and the parent's. */
    private static final int THREAT_SUMS = Siblings.MAX_MEMBERS + 1;

    final float[] values;

    private final Shape shape;

    Rows(Shape shape) {
        this.shape = shape;
        values = new float[LEAD + threatSum(Color.COUNT, 0)];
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

    /** Returns a row for a sum of threats. A step of blanks follows it, which stands in for the rest of the width. */
    int threatSum(int side, int member) {
        return spare(SPARE_ROWS) + (side * THREAT_SUMS + member) * (shape.threatWidth() + Shape.WIDTH_STEP);
    }

    void clearThreatSum(int row) {
        Arrays.fill(values, LEAD + row, LEAD + row + shape.threatWidth(), 0);
    }

    float get(int parameter) {
        return values[LEAD + parameter];
    }

    void add(int parameter, float amount) {
        values[LEAD + parameter] += amount;
    }

    void copyFrom(float[] parameters) {
        System.arraycopy(parameters, 0, values, LEAD, parameters.length);
    }

    void moveTo(float[] gradients) {
        System.arraycopy(values, LEAD, gradients, 0, gradients.length);
        Arrays.fill(values, 0);
    }
}
