/** The policy: a small network that guesses what a quiet move gains, without making it. */
@NullMarked
package kancil.eval.policy;

import org.jspecify.annotations.NullMarked;
