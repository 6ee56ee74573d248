/** Teaches the policy what the evaluation thinks of quiet moves. */
@NullMarked
package kancil.train.policy;

import org.jspecify.annotations.NullMarked;
