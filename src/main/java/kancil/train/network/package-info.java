/** Trains the network by gradient descent on training data. */
@NullMarked
package kancil.train.network;

import org.jspecify.annotations.NullMarked;
