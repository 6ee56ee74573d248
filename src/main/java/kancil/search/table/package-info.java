/** The transposition table, and the scale of the values that it holds. */
@NullMarked
package kancil.search.table;

import org.jspecify.annotations.NullMarked;
