package kancil.train.network;

import java.util.Arrays;
import kancil.board.Color;
import kancil.eval.nnue.Shape;

/** One thread's passes through a model, and the gradients that they have added up. */
final class Backpropagation {
    private final Shape shape;
    private final float[] parameters;
    private final float[] gradients;
    private final Rows rowWeights;
    private final Rows rowGradients;
    private final Objective objective;
    private final Perspective[] sides = new Perspective[Color.COUNT];
    private final SiblingThreats threats;
    private final ThreatPerspective[] threatSides = new ThreatPerspective[Color.COUNT];

    private final float[] groupSlopes = new float[Shape.GROUPS];

    // By member of the group in hand.
    private final OutputLayers[] outputs = new OutputLayers[Siblings.MAX_MEMBERS];
    private final float[] scores = new float[Siblings.MAX_MEMBERS];
    private final float[] errors = new float[Siblings.MAX_MEMBERS];

    Backpropagation(FloatNetwork model, Objective objective) {
        shape = model.shape;
        parameters = model.parameters;
        this.objective = objective;
        gradients = new float[parameters.length];
        rowWeights = new Rows(shape);
        rowGradients = new Rows(shape);
        threats = new SiblingThreats(shape);
        Arrays.setAll(outputs, member -> new OutputLayers(shape, rowWeights, rowGradients));
        for (int side = 0; side < Color.COUNT; side++) {
            sides[side] = new Perspective(side, shape, rowWeights, rowGradients);
            threatSides[side] = new ThreatPerspective(side, shape, rowWeights, rowGradients, threats);
        }
        followModel();
    }

    /** Takes up the changes that have been made to the model. */
    void followModel() {
        rowWeights.copyFrom(parameters);
    }

    /** Returns the objective's value for a group: the sum over its members. */
    float loss(Siblings siblings) {
        for (Perspective side : sides) {
            side.begin(siblings);
        }
        if (shape.hasThreats()) {
            threats.find(siblings);
            for (ThreatPerspective side : threatSides) {
                side.forward(siblings);
            }
        }
        float errorSum = 0;
        for (int member = 0; member < siblings.size(); member++) {
            scores[member] = output(siblings, member);
            errors[member] = objective.expected(scores[member]) - siblings.target(member, objective);
            errorSum += errors[member];
        }
        float forgiven = objective.forgiven(errorSum, siblings.size());
        float loss = 0;
        for (int member = 0; member < siblings.size(); member++) {
            loss += errors[member] * (errors[member] - forgiven);
            errors[member] -= forgiven;
        }
        return loss;
    }

    /** Returns the model's output, before the sigmoid, for a member of the group whose loss was last asked. */
    float output(Siblings siblings, int member) {
        int bucket = shape.outputBucket(siblings.pieceCount(member));
        for (Perspective side : sides) {
            side.forward(siblings, member, bucket, outputs[member].groups);
        }
        return outputs[member].forward(bucket);
    }

    /** Adds the gradient of a group's {@link #loss}, and returns the loss. */
    float learn(Siblings siblings) {
        float loss = loss(siblings);
        for (int member = 0; member < siblings.size(); member++) {
            int bucket = shape.outputBucket(siblings.pieceCount(member));
            float slope = 2 * errors[member] * objective.slope(scores[member]);
            outputs[member].backward(bucket, slope, groupSlopes);
            for (Perspective side : sides) {
                side.backward(siblings, member, bucket, groupSlopes);
            }
        }
        for (Perspective side : sides) {
            side.finish(siblings);
        }
        if (shape.hasThreats()) {
            for (ThreatPerspective side : threatSides) {
                side.backward(siblings);
            }
        }
        return loss;
    }

    /** Returns the sum of a batch's gradients, and starts the next. */
    float[] finishBatch() {
        rowGradients.moveTo(gradients);
        return gradients;
    }
}
