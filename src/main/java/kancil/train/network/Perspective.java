package kancil.train.network;

import kancil.eval.nnue.Shape;

/**
 * One side's half of the network, applied to the members of a group. The parent's rows are summed once, and get their
 * gradients once. Most members then cost only the two rows of their move; the others are summed afresh.
 */
final class Perspective {
    private final FloatKernel kernel = FloatKernel.vector();
    private final Shape shape;
    private final Rows weights;
    private final Rows gradients;

    /** 0 for the side to move, and 1 for the other. */
    private final int number;

    private final int parentSum;
    private final int memberSum;
    private final int[] rows = new int[Siblings.MAX_PIECES + 1];
    private int rowCount;
    private int color;
    private int parentView;

    /** Those of the member in hand. */
    private final Summands summands = new Summands();

    Perspective(int number, Shape shape, Rows weights, Rows gradients) {
        this.number = number;
        this.shape = shape;
        this.weights = weights;
        this.gradients = gradients;
        summands.firstGroup = number * Shape.WIDTH_STEP;
        parentSum = weights.spare(1 + 2 * number);
        memberSum = weights.spare(2 + 2 * number);
    }

    void begin(Siblings siblings) {
        color = siblings.sideToMove() ^ number;
        parentView = shape.view(color, siblings.parentKing(color));
        listRows(siblings.parentInputs(parentView, rows));
        kernel.gather(weights.values, rows, rowCount, parentSum, shape.width());
    }

    void forward(Siblings siblings, int member, int bucket, float[] groups) {
        take(siblings, member, bucket);
        kernel.forward(weights.values, summands, groups, shape);
    }

    void backward(Siblings siblings, int member, int bucket, float[] slopes) {
        take(siblings, member, bucket);
        kernel.backward(weights.values, gradients.values, summands, slopes, shape);
        if (summands.base == memberSum) {
            kernel.scatter(gradients.values, rows, rowCount, memberSum, shape.width());
        }
    }

    /** Passes on to the parent's rows what {@link #backward} has left with their sum. */
    void finish(Siblings siblings) {
        listRows(siblings.parentInputs(parentView, rows));
        kernel.scatter(gradients.values, rows, rowCount, parentSum, shape.width());
    }

    private void take(Siblings siblings, int member, int bucket) {
        summands.threats = weights.threatSum(number, member);
        summands.output = shape.outputStart(bucket) + number * shape.width();
        int view = shape.view(color, siblings.king(member, color));
        if (view == parentView && siblings.changes(member) <= 1) {
            summands.base = parentSum;
            summands.added = rowOf(siblings.added(member, 0, view));
            summands.removed = rowOf(siblings.removed(member, 0, view));
        } else {
            summands.base = memberSum;
            summands.added = weights.blank();
            summands.removed = weights.blank();
            listRows(siblings.memberInputs(member, view, rows));
            kernel.gather(weights.values, rows, rowCount, memberSum, shape.width());
        }
    }

    /** Turns so many inputs in {@link #rows} into their rows, and adds the biases. */
    private void listRows(int inputs) {
        for (int index = 0; index < inputs; index++) {
            rows[index] = rowOf(rows[index]);
        }
        rows[inputs] = shape.biasStart();
        rowCount = inputs + 1;
    }

    private int rowOf(int input) {
        return input == Siblings.NO_INPUT ? weights.blank() : weights.ofInput(input);
    }
}
