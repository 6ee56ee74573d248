/** Finds the best move: iterative deepening over a principal variation search, on one thread or many. */
@NullMarked
package kancil.search;

import org.jspecify.annotations.NullMarked;
