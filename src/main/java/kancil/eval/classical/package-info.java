/** The classical evaluation: a tapered sum of named terms with fitted weights. */
@NullMarked
package kancil.eval.classical;

import org.jspecify.annotations.NullMarked;
