/** The terminal game: GNU Chess's commands, and the game that they act on. */
@NullMarked
package kancil.console;

import org.jspecify.annotations.NullMarked;
