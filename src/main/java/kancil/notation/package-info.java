/** Chess as text: FEN, SAN, coordinate moves, EPD and PGN. */
@NullMarked
package kancil.notation;

import org.jspecify.annotations.NullMarked;
