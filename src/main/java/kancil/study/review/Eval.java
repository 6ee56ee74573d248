package kancil.study.review;

import java.util.Locale;
import kancil.board.Color;
import kancil.search.Score;

/** What a position is worth to its side to move, on the scale of lichess's {@code [%eval]}. */
public record Eval(Score score, int sideToMove) {
    static final double CENTIPAWNS_PER_PAWN = 100;

    /** Matches what {@link #parse} reads. */
    static final String FORM = "#[-+]?\\d{1,4}+|[-+]?\\d{1,5}+(?:\\.\\d{1,9}+)?+";

    /** The slope of lichess's published winning chances. */
    private static final double CHANCES_PER_CENTIPAWN = 0.00368208;

    /** Reads a score for White, such as "-0.35" or "#3". */
    static Eval parse(String text, int sideToMove) {
        int sign = sideToMove == Color.WHITE ? 1 : -1;
        Score score = text.startsWith("#")
                ? Score.mateIn(sign * Integer.parseInt(text.substring(1)))
                : Score.centipawns(sign * (int) Math.round(Double.parseDouble(text) * CENTIPAWNS_PER_PAWN));
        return new Eval(score, sideToMove);
    }

    /** Returns a side's winning chances between people, from -1 for a sure loss to 1 for a sure win. */
    public double chances(int color) {
        if (score.isMate()) {
            return hasMate(color) ? 1 : -1;
        }
        return 2 / (1 + Math.exp(-CHANCES_PER_CENTIPAWN * value(color))) - 1;
    }

    /** Tells whether a side has mated, or can force mate. */
    public boolean hasMate(int color) {
        return score.isMate() && (score.value() > 0) == (color == sideToMove);
    }

    public boolean isCheckmate() {
        return score.equals(Score.mateIn(0));
    }

    /** Returns the centipawns, or the moves to mate, as a side sees them. */
    public int value(int color) {
        return color == sideToMove ? score.value() : -score.value();
    }

    /** Returns the score for White: "+0.35", "#-3", or "#" for checkmate. */
    @Override
    public String toString() {
        if (score.isMate()) {
            return isCheckmate() ? "#" : "#" + value(Color.WHITE);
        }
        return String.format(Locale.ROOT, "%+.2f", value(Color.WHITE) / CENTIPAWNS_PER_PAWN);
    }
}
