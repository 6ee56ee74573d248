/** Training data: games whose positions carry scores, and the file that holds them. */
@NullMarked
package kancil.train.data;

import org.jspecify.annotations.NullMarked;
