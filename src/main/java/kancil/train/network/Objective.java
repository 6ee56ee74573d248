package kancil.train.network;

import kancil.eval.nnue.Network;

/**
 * What the trainer minimises: the squared error in the expected result, less a part of the error that a whole group
 * shares. That part is one mistake however many members repeat it, and it does not change which move looks best. This
 * is generalised least squares, for errors that are equally correlated within a group.
 *
 * @param resultWeight the share of the game's result in the target
 * @param kinship the correlation to assume, from 0, for plain squared error, to below 1
 * @param focus the share of a curve twice as steep in the expected result, which weighs the close positions more
 */
public record Objective(float resultWeight, float kinship, float focus) {
    /** Returns the expected result for an output of the network. */
    float expected(float output) {
        return (1 - focus) * sigmoid(output) + focus * sigmoid(2 * output);
    }

    /** Returns the derivative of {@link #expected}. */
    float slope(float output) {
        float gentle = sigmoid(output);
        float steep = sigmoid(2 * output);
        return (1 - focus) * gentle * (1 - gentle) + 2 * focus * steep * (1 - steep);
    }

    /** Returns the expected result to learn: the score's, blended with the game's. */
    float target(int centipawns, float result) {
        float byScore = expected((float) centipawns / Network.CENTIPAWNS);
        return byScore + resultWeight * (result - byScore);
    }

    /** Returns how much of each member's error is put down to the group, and forgiven. */
    float forgiven(float errorSum, int members) {
        return kinship * errorSum / (1 + (members - 1) * kinship);
    }

    private static float sigmoid(float value) {
        return 1 / (1 + (float) Math.exp(-value));
    }
}
