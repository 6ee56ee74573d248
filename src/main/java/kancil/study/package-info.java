/** Solving test suites and annotating games. Knows no terminal. */
@NullMarked
package kancil.study;

import org.jspecify.annotations.NullMarked;
