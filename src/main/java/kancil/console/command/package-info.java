/** The commands, in their groups. */
@NullMarked
package kancil.console.command;

import org.jspecify.annotations.NullMarked;
