package kancil.train.network;

import kancil.eval.nnue.Shape;

/** One side's sums of threat rows for the members of a group: the parent's sum, and each member's changes to it. */
final class ThreatPerspective {
    private final FloatKernel kernel = FloatKernel.vector();
    private final Shape shape;
    private final Rows weights;
    private final Rows gradients;
    private final SiblingThreats threats;
    private final int number;
    private final int parentSum;
    private int color;

    ThreatPerspective(int number, Shape shape, Rows weights, Rows gradients, SiblingThreats threats) {
        this.number = number;
        this.shape = shape;
        this.weights = weights;
        this.gradients = gradients;
        this.threats = threats;
        parentSum = weights.threatSum(number, Siblings.MAX_MEMBERS);
    }

    /** Sums the rows of every member, each into its {@link Rows#threatSum}. */
    void forward(Siblings siblings) {
        color = siblings.sideToMove() ^ number;
        kernel.threaten(weights.values, parentSum, weights.blank(), shape, threats.inParent, color);
        for (int member = 0; member < siblings.size(); member++) {
            int sum = weights.threatSum(number, member);
            kernel.threaten(weights.values, sum, source(member), shape, threats.changeTo(member, color), color);
        }
    }

    /** Passes the gradients of the members' sums on to the threats' rows. */
    void backward(Siblings siblings) {
        for (int member = 0; member < siblings.size(); member++) {
            int sum = weights.threatSum(number, member);
            kernel.spread(gradients.values, sum, source(member), shape, threats.changeTo(member, color), color);
        }
        kernel.spread(gradients.values, parentSum, weights.blank(), shape, threats.inParent, color);
        gradients.clearThreatSum(parentSum);
    }

    private int source(int member) {
        return threats.buildsOnParent(member, color) ? parentSum : weights.blank();
    }
}
