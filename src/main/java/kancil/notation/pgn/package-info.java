/** Portable Game Notation: games as trees, read one at a time and written in export format. */
@NullMarked
package kancil.notation.pgn;

import org.jspecify.annotations.NullMarked;
