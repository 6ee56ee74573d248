/** Solving test suites and annotating games. */
@NullMarked
package kancil.analysis;

import org.jspecify.annotations.NullMarked;
