/** The engine as its front ends see it: options and positions go in, and reports come out. */
@NullMarked
package kancil.engine;

import org.jspecify.annotations.NullMarked;
