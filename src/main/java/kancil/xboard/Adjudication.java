package kancil.xboard;

import java.util.List;
import kancil.board.Board;
import kancil.engine.DrawPolicy;
import kancil.engine.Option;
import kancil.search.Score;
import org.jspecify.annotations.Nullable;

/** Decides when to take a draw and when to resign, from the engine's own scores and what is known of the opponent. */
final class Adjudication {
    private static final String NEVER = "Never";
    private static final String AGAINST_COMPUTERS = "Computers";
    private static final String ALWAYS = "Always";

    static final Option.Choice RESIGN = new Option.Choice("Resign", NEVER, List.of(NEVER, AGAINST_COMPUTERS, ALWAYS));
    static final Option.Spin RESIGN_SCORE = new Option.Spin("ResignScore", 900, 100, 10_000);

    /** One bad score may be the search's mistake. */
    private static final int HOPELESS_MOVES = 3;

    private static final int RATING_POINTS_PER_CENTIPAWN = 8;
    private static final int MAX_RESPECT = 50;

    private String resignsWhen = RESIGN.defaultValue();
    private int resignScore = RESIGN_SCORE.defaultValue();
    private boolean opponentIsComputer;

    /** What the opponent's rating adds to the worth of a draw, in centipawns. */
    private int respect;

    private @Nullable Score lastScore;
    private int hopelessMoves;

    void setResign(String value) {
        resignsWhen = RESIGN.parse(value);
    }

    void setResignScore(String value) {
        resignScore = RESIGN_SCORE.parse(value);
    }

    void newOpponent() {
        opponentIsComputer = false;
        respect = 0;
    }

    void opponentIsComputer() {
        opponentIsComputer = true;
    }

    /** A rating of 0 is an unknown one. */
    void setRatings(double own, double opponent) {
        double gap = own > 0 && opponent > 0 ? opponent - own : 0;
        respect = (int) Math.max(-MAX_RESPECT, Math.min(MAX_RESPECT, gap / RATING_POINTS_PER_CENTIPAWN));
    }

    /** Forgets the scores, which were those of another line of play. */
    void forgetScores() {
        lastScore = null;
        hopelessMoves = 0;
    }

    void noteScore(Score score) {
        lastScore = score;
        boolean isHopeless = score.value() <= (score.isMate() ? 0 : -resignScore);
        hopelessMoves = isHopeless ? hopelessMoves + 1 : 0;
    }

    boolean acceptsDraw(Board board) {
        return lastScore != null && DrawPolicy.accepts(board, lastScore, respect);
    }

    boolean resigns() {
        return hopelessMoves >= HOPELESS_MOVES
                && (resignsWhen.equals(ALWAYS) || (resignsWhen.equals(AGAINST_COMPUTERS) && opponentIsComputer));
    }
}
