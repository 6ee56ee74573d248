package kancil.search.tree;

import kancil.syzygy.Tablebases;

/**
 * How to search, as opposed to how long.
 *
 * @param lines how many of the best moves get a line of their own
 * @param probeLimit the most men with which the tablebases are asked
 * @param usesTable off only to show what the transposition table is worth; likewise {@code usesNullMove}
 * @param overlookedPercent how many captures quiescence fails to see, for a weak level
 */
public record SearchSettings(
        int lines,
        Tablebases tablebases,
        int probeLimit,
        boolean usesTable,
        boolean usesNullMove,
        int overlookedPercent) {
    public static final SearchSettings DEFAULT = new SearchSettings(1, Tablebases.NONE, 0, true, true, 0);
}
