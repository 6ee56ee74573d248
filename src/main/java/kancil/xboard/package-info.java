/** XBoard's Chess Engine Communication Protocol, version 2. */
@NullMarked
package kancil.xboard;

import org.jspecify.annotations.NullMarked;
