package kancil.syzygy;

/**
 * A move as the tables judge it.
 *
 * @param result what it leads to for the side that plays it, given the game's fifty-move counter; never unknown
 * @param rank higher is better, and moves of equal rank are for the search to choose between
 */
public record RankedMove(int move, Wdl result, int rank) {}
