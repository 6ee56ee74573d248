/** Fits the weights of the classical evaluation to training data. */
@NullMarked
package kancil.train.tune;

import org.jspecify.annotations.NullMarked;
