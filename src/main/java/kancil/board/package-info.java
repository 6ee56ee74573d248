/** The rules of chess and Chess960 on bitboards. Squares, pieces and moves are plain ints. */
@NullMarked
package kancil.board;

import org.jspecify.annotations.NullMarked;
