package kancil.train.tune;

import kancil.eval.classical.Features;

/**
 * A position to learn from.
 *
 * @param target White's expected result, from 0 to 1
 */
record Sample(Features features, float target) {}
