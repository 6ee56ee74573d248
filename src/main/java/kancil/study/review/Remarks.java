package kancil.study.review;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kancil.board.Color;
import kancil.notation.pgn.PgnMove;

/** The forms in which Kancil and lichess write their findings into a game. */
final class Remarks {
    static final String ANNOTATOR_TAG = "Annotator";

    /** The score is group 1. Some programs add the depth after a comma. */
    static final Pattern EVAL = pattern("\\[%eval (" + Eval.FORM + ")[^\\[\\]]*+\\]");

    /** "Kancil: blunder, best was g6. Nf6 allows mate in 1: Qxf7#." The groups are the grade, the move and the reason. */
    static final Pattern OURS = pattern("Kancil: (?:(\\w++), )?best was ([^\\s.]++)(?:\\. ([^.]*+\\.))?");

    static final Pattern ONLY_MOVE = pattern("Kancil: only move\\.");

    /** "(0.26 → -0.87)". The arrow is any word, since its bytes depend on the file's encoding. */
    static final Pattern LICHESS_SCORES =
            pattern("\\((" + Eval.FORM + "|Mate in \\d++) [^\\s\\w()]{1,3} (" + Eval.FORM + "|Mate in \\d++)\\)");

    /** "Mistake. Na4 was best." The groups are the grade or the kind of mate, and the move. */
    static final Pattern LICHESS_VERDICT = pattern("(Inaccuracy|Mistake|Blunder|Checkmate is now unavoidable"
            + "|Lost forced checkmate sequence|Not the best checkmate sequence)\\. (\\S++) was best\\.");

    /** Glyphs from 1 to this one judge the move, and a move has room for one judgement. */
    private static final int LAST_JUDGING_GLYPH = 6;

    private Remarks() {}

    static String accuracyTag(int color) {
        return Color.name(color) + "Accuracy";
    }

    static Optional<MatchResult> find(Pattern pattern, PgnMove move) {
        return move.comments().stream()
                .flatMap(comment -> pattern.matcher(comment.toString()).results())
                .findFirst();
    }

    /** Returns the glyph that judges a move. */
    static Optional<Integer> mark(PgnMove move) {
        return move.nags().stream()
                .filter(glyph -> glyph >= 1 && glyph <= LAST_JUDGING_GLYPH)
                .findFirst();
    }

    /** Returns the verdict that Kancil has put into words. */
    static Optional<Verdict> ourVerdict(PgnMove move) {
        if (find(ONLY_MOVE, move).isPresent()) {
            return Optional.of(Verdict.ONLY_MOVE);
        }
        return find(OURS, move)
                .flatMap(remark -> Stream.of(Verdict.values())
                        .filter(verdict -> verdict.word().equals(remark.group(1)))
                        .findFirst());
    }

    // A comment may have been wrapped at any space.
    private static Pattern pattern(String regex) {
        return Pattern.compile(regex.replace(" ", "\\s++"));
    }
}
