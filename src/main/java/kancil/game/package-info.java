/** One model of a game for every front end: its tree, its result, its clocks, and the search that it waits for. */
@NullMarked
package kancil.game;

import org.jspecify.annotations.NullMarked;
