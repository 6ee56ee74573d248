package kancil.search.tree;

import kancil.eval.endgame.MateTables;
import kancil.syzygy.Tablebases;

/**
 * How to search, as opposed to how long.
 *
 * @param lines how many of the best moves get a line of their own
 * @param contempt by how many reported centipawns the side to move dislikes a draw
 */
public record SearchSettings(int lines, Syzygy syzygy, Handicap handicap, int contempt) {
    public static final SearchSettings DEFAULT = new SearchSettings(1, Syzygy.NONE, Handicap.NONE, 0);

    /**
     * How the tablebases are used.
     *
     * @param probeLimit the most men with which they are asked
     * @param probeDepth the least depth at which they are asked with that many men
     */
    public record Syzygy(Tablebases tablebases, int probeLimit, int probeDepth, boolean fiftyMoveRule) {
        public static final Syzygy NONE = new Syzygy(Tablebases.NONE, 0, 1, true);
    }

    /**
     * What the search goes without: for a weak level, or to show what a technique is worth.
     *
     * @param overlookedPercent how many captures quiescence fails to see
     * @param mateTableMen the most men with which the built-in mate tables are asked
     */
    public record Handicap(
            boolean usesTable, boolean usesNullMove, boolean usesMateSolver, int overlookedPercent, int mateTableMen) {
        public static final Handicap NONE = new Handicap(true, true, true, 0, MateTables.MOST_MEN);
    }

    public SearchSettings withLines(int count) {
        return new SearchSettings(count, syzygy, handicap, contempt);
    }
}
