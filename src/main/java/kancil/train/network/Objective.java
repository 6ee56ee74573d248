package kancil.train.network;

/**
 * What the trainer minimises: the squared error in the expected result, less a part of the error that a whole group
 * shares. That part is one mistake however many members repeat it, and it does not change which move looks best. This
 * is generalised least squares, for errors that are equally correlated within a group.
 *
 * @param resultWeight the share of the game's result in the target
 * @param kinship the correlation to assume, from 0, for plain squared error, to below 1
 */
public record Objective(float resultWeight, float kinship) {
    /** Returns how much of each member's error is put down to the group, and forgiven. */
    float forgiven(float errorSum, int members) {
        return kinship * errorSum / (1 + (members - 1) * kinship);
    }
}
