/** The neural evaluation: a small network whose first layer is updated move by move. */
@NullMarked
package kancil.eval.nnue;

import org.jspecify.annotations.NullMarked;
