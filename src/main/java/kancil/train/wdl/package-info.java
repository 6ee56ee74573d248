/** Fits the win, draw and loss model to games. */
@NullMarked
package kancil.train.wdl;

import org.jspecify.annotations.NullMarked;
