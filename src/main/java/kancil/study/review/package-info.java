/** A reviewed game: its scores and verdicts, and their form in PGN. Runs no search. */
@NullMarked
package kancil.study.review;

import org.jspecify.annotations.NullMarked;
