package kancil.engine;

import java.util.Optional;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.eval.endgame.MateTables;

/**
 * A playing strength, made of short sight and misjudgement. It counts nodes, not time, so it is the same on every
 * machine.
 *
 * @param blur the typical error of an evaluation, in the search's centipawns
 * @param overlookedPercent how many of the captures beyond its horizon it fails to see
 */
record Level(int elo, long nodes, int blur, int overlookedPercent) {
    static final int WEAKEST = 600;
    static final int STRONGEST = 3200;
    static final int FULL_SKILL = 20;

    private static final int LEAST_SKILL_ELO = 1300;
    private static final int ELO_PER_SKILL = 100;

    /** From here up, a player knows how to mate a bare king. */
    private static final int TECHNIQUE_ELO = 1000;

    private static final long TECHNIQUE_NODES = 20_000;

    /** Calibrated by {@code bench/levels}; the levels between are interpolated. One node means one ply. */
    private static final Level[] ANCHORS = {
        new Level(WEAKEST, 1, 170, 42),
        new Level(800, 1, 144, 26),
        new Level(1000, 1, 120, 11),
        new Level(1200, 40, 104, 3),
        new Level(1400, 70, 80, 0),
        new Level(1600, 137, 62, 0),
        new Level(2000, 370, 41, 0),
        new Level(2400, 1020, 26, 0),
        new Level(2800, 2950, 16, 0),
        new Level(STRONGEST, 9000, 10, 0)
    };

    static Level of(int elo) {
        int upper = 1;
        while (ANCHORS[upper].elo < elo) {
            upper++;
        }
        Level below = ANCHORS[upper - 1];
        Level above = ANCHORS[upper];
        double share = (double) (elo - below.elo) / (above.elo - below.elo);
        return new Level(
                elo, between(below.nodes, above.nodes, share), (int) between(below.blur, above.blur, share), (int)
                        Math.round(
                                below.overlookedPercent + share * (above.overlookedPercent - below.overlookedPercent)));
    }

    /** Spreads the skill levels below {@link #FULL_SKILL} evenly over the range that Stockfish's cover. */
    static Optional<Level> ofSkill(int skill) {
        return skill == FULL_SKILL ? Optional.empty() : Optional.of(of(LEAST_SKILL_ELO + ELO_PER_SKILL * skill));
    }

    /** A player with technique mates with queen or rook by heart. The harder mates are left to its search. */
    int mateTableMen() {
        return hasTechnique() ? MateTables.MOST_MEN - 1 : 0;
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
