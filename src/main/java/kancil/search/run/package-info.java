/** A search from start to end: threads, iterative deepening, time and voting. */
@NullMarked
package kancil.search.run;

import org.jspecify.annotations.NullMarked;
