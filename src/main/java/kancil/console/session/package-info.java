/** One sitting at the terminal: its game, its players, and the engine's part in it. */
@NullMarked
package kancil.console.session;

import org.jspecify.annotations.NullMarked;
