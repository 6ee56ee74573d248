/** Static evaluation: what a position is worth without looking ahead. */
@NullMarked
package kancil.eval;

import org.jspecify.annotations.NullMarked;
