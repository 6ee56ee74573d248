/** Annotates whole files: several games at once, in their order, and with nothing lost to a kill. */
@NullMarked
package kancil.study.batch;

import org.jspecify.annotations.NullMarked;
