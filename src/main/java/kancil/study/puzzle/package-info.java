/** Puzzles in files: reading lichess's CSV and EPD suites, and finding new ones in games. */
@NullMarked
package kancil.study.puzzle;

import org.jspecify.annotations.NullMarked;
