package kancil.notation.pgn;

import java.util.Arrays;
import java.util.List;

/**
 * A game's main line, or a variation.
 *
 * @param comments the comments before the first move
 */
public record PgnLine(List<PgnText> comments, List<PgnMove> moves) {
    public PgnLine {
        comments = List.copyOf(comments);
        moves = List.copyOf(moves);
    }

    /** Returns a line without annotations. */
    public static PgnLine of(int... moves) {
        return new PgnLine(List.of(), Arrays.stream(moves).mapToObj(PgnMove::of).toList());
    }
}
