/** Sets the engine to test suites, games and single moves. Knows no terminal. */
@NullMarked
package kancil.study;

import org.jspecify.annotations.NullMarked;
