package kancil.search;

import java.util.List;
import java.util.stream.Collectors;
import kancil.board.Move;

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

    /** Returns text such as {@code depth 12, at least cp 35: e2e4 e7e5}. */
    @Override
    public String toString() {
        String relation = switch (bound) {
            case EXACT -> "";
            case LOWER -> "at least ";
            case UPPER -> "at most ";
        };
        return "depth " + depth + ", " + relation + score
                + moves.stream().map(Move::name).collect(Collectors.joining(" ", moves.isEmpty() ? "" : ": ", ""));
    }
}
