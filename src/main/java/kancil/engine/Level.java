package kancil.engine;

import kancil.board.Bitboards;
import kancil.board.Board;

/**
 * A playing strength, made of short sight and misjudgement. It counts nodes, not time, so it is the same on every
 * machine.
 *
 * @param blur the typical error of an evaluation, in the search's centipawns
 */
record Level(int elo, long nodes, int blur) {
    static final int WEAKEST = 600;
    static final int STRONGEST = 3200;

    /** From here up, a player knows how to mate a bare king. */
    private static final int TECHNIQUE_ELO = 1000;

    private static final long TECHNIQUE_NODES = 20_000;

    /** Estimates, not yet calibrated by games. The levels between are interpolated. */
    private static final Level[] ANCHORS = {
        new Level(WEAKEST, 1, 600),
        new Level(1400, 100, 200),
        new Level(2200, 1000, 50),
        new Level(STRONGEST, 50_000, 10)
    };

    static Level of(int elo) {
        int upper = 1;
        while (ANCHORS[upper].elo < elo) {
            upper++;
        }
        Level below = ANCHORS[upper - 1];
        Level above = ANCHORS[upper];
        double share = (double) (elo - below.elo) / (above.elo - below.elo);
        return new Level(elo, between(below.nodes, above.nodes, share), (int) between(below.blur, above.blur, share));
    }

    boolean hasTechnique() {
        return elo >= TECHNIQUE_ELO;
    }

    long nodesFor(Board position) {
        return hasTechnique() && !Bitboards.hasSeveral(position.theirs()) ? Math.max(nodes, TECHNIQUE_NODES) : nodes;
    }

    // Strength follows the logarithm of both nodes and blur.
    private static long between(long from, long to, double share) {
        return Math.round(from * Math.pow((double) to / from, share));
    }
}
