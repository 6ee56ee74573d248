package kancil.train.network;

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
    private final Side[] sides = new Side[Color.COUNT];

    // By member of the family in hand.
    private final float[] expected = new float[Family.MAX_MEMBERS];
    private final float[] errors = new float[Family.MAX_MEMBERS];

    Backpropagation(Model model, Objective objective) {
        shape = model.shape;
        parameters = model.parameters;
        this.objective = objective;
        gradients = new float[parameters.length];
        rowWeights = new Rows(shape);
        rowGradients = new Rows(shape);
        for (int side = 0; side < Color.COUNT; side++) {
            sides[side] = new Side(side, shape, rowWeights, rowGradients);
        }
        followModel();
    }

    static float sigmoid(float value) {
        return 1 / (1 + (float) Math.exp(-value));
    }

    /** Takes up the changes that have been made to the model. */
    void followModel() {
        rowWeights.copyFrom(parameters);
    }

    /** Returns the objective's value for a family: the sum over its members. */
    float loss(Family family) {
        for (Side side : sides) {
            side.begin(family);
        }
        float errorSum = 0;
        for (int member = 0; member < family.size(); member++) {
            expected[member] = sigmoid(output(family, member));
            errors[member] = expected[member] - family.target(member, objective.resultWeight());
            errorSum += errors[member];
        }
        float forgiven = objective.forgiven(errorSum, family.size());
        float loss = 0;
        for (int member = 0; member < family.size(); member++) {
            loss += errors[member] * (errors[member] - forgiven);
            errors[member] -= forgiven;
        }
        return loss;
    }

    /** Returns the model's output, before the sigmoid, for a member of the family whose loss was last asked. */
    float output(Family family, int member) {
        int bucket = shape.outputBucket(family.pieceCount(member));
        float output = parameters[shape.outputBias(bucket)];
        for (Side side : sides) {
            output += side.forward(family, member, bucket);
        }
        return output;
    }

    /** Adds the gradient of a family's {@link #loss}, and returns the loss. */
    float learn(Family family) {
        float loss = loss(family);
        for (int member = 0; member < family.size(); member++) {
            int bucket = shape.outputBucket(family.pieceCount(member));
            float slope = 2 * errors[member] * expected[member] * (1 - expected[member]);
            rowGradients.values[Rows.at(shape.outputBias(bucket))] += slope;
            for (Side side : sides) {
                side.backward(family, member, bucket, slope);
            }
        }
        for (Side side : sides) {
            side.finish(family);
        }
        return loss;
    }

    /** Returns the sum of a batch's gradients, and starts the next. */
    float[] finishBatch() {
        rowGradients.moveTo(gradients);
        return gradients;
    }
}
