package kancil.study.review;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kancil.board.Color;
import kancil.notation.pgn.PgnMove;

/** The forms in which Kancil and lichess write their findings into a game. */
public final class Remarks {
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

    /** The glyphs from 1 on, which judge the move. A move has room for one of them. */
    private static final List<String> JUDGEMENTS = List.of("!", "?", "!!", "??", "!?", "?!");

    private static final Pattern COMMAND = Pattern.compile("\\[%[^\\[\\]]*+]");

    private Remarks() {}

    /** Returns the mark among a move's glyphs, such as {@code ?!}, or nothing. */
    public static String symbol(List<Integer> nags) {
        return judgement(nags).map(glyph -> JUDGEMENTS.get(glyph - 1)).orElse("");
    }

    /** Returns a comment for a person to read: its score, and its words without other programs' commands. */
    public static String forReading(String comment) {
        return COMMAND.matcher(EVAL.matcher(comment).replaceAll("($1)")).replaceAll("");
    }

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
        return judgement(move.nags());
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

    private static Optional<Integer> judgement(List<Integer> nags) {
        return nags.stream()
                .filter(glyph -> glyph >= 1 && glyph <= JUDGEMENTS.size())
                .findFirst();
    }

    // A comment may have been wrapped at any space.
    private static Pattern pattern(String regex) {
        return Pattern.compile(regex.replace(" ", "\\s++"));
    }
}
