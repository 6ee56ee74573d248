/** The NovagBoard Chess Interface. */
@NullMarked
package kancil.uci;

import org.jspecify.annotations.NullMarked;
