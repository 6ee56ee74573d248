package kancil.train.tune;

import kancil.eval.classical.FeatureCounts;

/**
 * A position to learn from.
 *
 * @param target White's expected result, from 0 to 1
 */
record Sample(FeatureCounts features, float target) {}
