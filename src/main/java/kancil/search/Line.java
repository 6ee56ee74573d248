package kancil.search;

import java.util.List;

/**
 * A root move with the play expected after it. The moves are legal in turn and stop where the game would.
 *
 * @param selectiveDepth the furthest ply reached
 * @param moves empty only when the position has no legal move
 */
public record Line(int depth, int selectiveDepth, Score score, Bound bound, List<Integer> moves) {
    /** How the score relates to the true one at this depth. */
    public enum Bound {
        EXACT,
        LOWER,
        UPPER
    }

    public Line {
        moves = List.copyOf(moves);
    }
}
