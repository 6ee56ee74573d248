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
    private int parentTurn;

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
        parentTurn = Shape.turn(color, siblings.parentKing(color));
        kernel.threaten(weights.values, parentSum, weights.blank(), shape, threats.inParent, parentTurn);
        for (int member = 0; member < siblings.size(); member++) {
            int sum = weights.threatSum(number, member);
            int turn = Shape.turn(color, siblings.king(member, color));
            if (turn != parentTurn) {
                kernel.threaten(weights.values, sum, weights.blank(), shape, threats.inParent, turn);
            }
            int source = turn == parentTurn ? parentSum : sum;
            kernel.threaten(weights.values, sum, source, shape, threats.changeTo(member), turn);
        }
    }

    /** Passes the gradients of the members' sums on to the threats' rows. */
    void backward(Siblings siblings) {
        for (int member = 0; member < siblings.size(); member++) {
            int sum = weights.threatSum(number, member);
            int turn = Shape.turn(color, siblings.king(member, color));
            int source = turn == parentTurn ? parentSum : weights.blank();
            kernel.spread(gradients.values, sum, source, shape, threats.changeTo(member), turn);
            if (turn != parentTurn) {
                kernel.spread(gradients.values, sum, weights.blank(), shape, threats.inParent, turn);
            }
        }
        kernel.spread(gradients.values, parentSum, weights.blank(), shape, threats.inParent, parentTurn);
        gradients.clearThreatSum(parentSum);
    }
}
