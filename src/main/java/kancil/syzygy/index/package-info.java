/** Turns a position into its place in a table, by its material and the board's symmetries. */
@NullMarked
package kancil.syzygy.index;

import org.jspecify.annotations.NullMarked;
