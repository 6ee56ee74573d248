package kancil.notation.pgn;

import java.util.List;
import java.util.stream.Stream;

/**
 * A move with its annotations.
 *
 * @param move a legal move, or {@link kancil.board.Move#NONE} for a null move
 * @param nags numeric annotation glyphs: 1 to 6 are {@code !}, {@code ?}, {@code !!}, {@code ??}, {@code !?}, {@code ?!}
 * @param comments the comments that follow the move
 * @param variations lines that could have been played instead of this move
 */
public record PgnMove(int move, List<Integer> nags, List<PgnText> comments, List<PgnLine> variations) {
    public PgnMove {
        nags = List.copyOf(nags);
        comments = List.copyOf(comments);
        variations = List.copyOf(variations);
    }

    public static PgnMove of(int move) {
        return new PgnMove(move, List.of(), List.of(), List.of());
    }

    public PgnMove plusNag(int nag) {
        return new PgnMove(move, nags.contains(nag) ? nags : plus(nags, nag), comments, variations);
    }

    public PgnMove plusComment(String typed) {
        return new PgnMove(move, nags, plus(comments, PgnText.of(typed)), variations);
    }

    public PgnMove plusVariation(PgnLine variation) {
        return new PgnMove(move, nags, comments, plus(variations, variation));
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
