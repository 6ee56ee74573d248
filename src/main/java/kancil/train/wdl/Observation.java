package kancil.train.wdl;

import kancil.search.WinModel;

/** A score, the material on the board, and the half points that the side to move went on to get. */
public record Observation(int score, double material, int halfPoints) {
    double expectedPoints(WinModel model) {
        return (1 + model.winChance(score, material) - model.winChance(-score, material)) / 2;
    }

    /** The ranked probability score: unlike a likelihood, it does not let a few upsets flatten the whole curve. */
    double error(WinModel model) {
        double winMiss = model.winChance(score, material) - (halfPoints == 2 ? 1 : 0);
        double lossMiss = model.winChance(-score, material) - (halfPoints == 0 ? 1 : 0);
        return winMiss * winMiss + lossMiss * lossMiss;
    }
}
