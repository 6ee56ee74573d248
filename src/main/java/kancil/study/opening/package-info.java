/** The names of openings. */
@NullMarked
package kancil.study.opening;

import org.jspecify.annotations.NullMarked;
