/** What a line of play wins, by which motifs, and how to say so. Runs no search. */
@NullMarked
package kancil.study.tactics;

import org.jspecify.annotations.NullMarked;
