/** Exercises from three sources, and what is remembered of them. Nothing here knows a terminal. */
@NullMarked
package kancil.study.practice;

import org.jspecify.annotations.NullMarked;
