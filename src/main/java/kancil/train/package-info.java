/** Making training data, and fitting both evaluators to it. */
@NullMarked
package kancil.train;

import org.jspecify.annotations.NullMarked;
