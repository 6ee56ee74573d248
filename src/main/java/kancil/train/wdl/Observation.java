package kancil.train.wdl;

import kancil.search.WinModel;

/** A score, the material on the board, and the half points that the side to move went on to get. */
public record Observation(int score, double material, int halfPoints) {
    double expectedPoints(WinModel model) {
        return (1 + model.winChance(score, material) - model.winChance(-score, material)) / 2;
    }

    /** Returns the chance that a model gave to what happened. */
    double likelihood(WinModel model) {
        double win = model.winChance(score, material);
        double loss = model.winChance(-score, material);
        return switch (halfPoints) {
            case 2 -> win;
            case 0 -> loss;
            default -> 1 - win - loss;
        };
    }
}
