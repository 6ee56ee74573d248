package kancil.study;

import java.util.Locale;
import kancil.board.Color;
import kancil.search.Line;
import kancil.search.Score;

/** Scores as people read them: {@code +0.35} in pawns, {@code #3} and {@code #-3} for mates. */
public final class ScoreText {
    private static final double CENTIPAWNS_PER_PAWN = 100;

    private ScoreText() {}

    static String of(Score score) {
        return score.isMate()
                ? "#" + score.value()
                : String.format(Locale.ROOT, "%+.2f", score.value() / CENTIPAWNS_PER_PAWN);
    }

    /** Writes the score of {@code sideToMove} as White sees it. */
    public static String forWhite(Score score, int sideToMove) {
        return of(sideToMove == Color.WHITE ? score : new Score(score.isMate(), -score.value()));
    }

    /** Like {@link #forWhite(Score, int)}, with {@code >} or {@code <} before a score that is only a bound. */
    public static String forWhite(Line line, int sideToMove) {
        boolean isAtLeast = (line.bound() == Line.Bound.LOWER) == (sideToMove == Color.WHITE);
        return (line.bound() == Line.Bound.EXACT ? "" : isAtLeast ? ">" : "<") + forWhite(line.score(), sideToMove);
    }
}
