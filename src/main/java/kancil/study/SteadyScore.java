package kancil.study;

import kancil.search.Line;
import kancil.search.Score;

/** A running mean of one search's scores, which swing from depth to depth. Each counts as much as all before it. */
public final class SteadyScore {
    /** From here on a score is a tablebase's verdict, or as good as one. */
    public static final int CERTAIN_CENTIPAWNS = 5000;

    private double earlier = Double.NaN;
    private double mean = Double.NaN;
    private int depth;

    /** A second line of one depth takes the place of the first. */
    void add(Line line) {
        earlier = line.depth() > depth ? mean : earlier;
        depth = line.depth();
        int value = line.score().value();
        mean = isCertain(line.score()) ? Double.NaN : Double.isNaN(earlier) ? value : (earlier + value) / 2;
    }

    /** Returns the search's last line with the mean for its score. A mate or a draw is no guess, and stays. */
    Line steadied(Line last) {
        if (Double.isNaN(mean) || last.score().value() == 0) {
            return last;
        }
        Score score = Score.centipawns((int) Math.round(mean));
        return new Line(last.depth(), last.selectiveDepth(), score, last.bound(), last.moves());
    }

    private static boolean isCertain(Score score) {
        return score.isMate() || Math.abs(score.value()) >= CERTAIN_CENTIPAWNS;
    }
}
