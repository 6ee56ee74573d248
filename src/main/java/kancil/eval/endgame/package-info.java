/** What is known of endings without any tablebase files: the distances to mate, and the fortresses. */
@NullMarked
package kancil.eval.endgame;

import org.jspecify.annotations.NullMarked;
