package kancil.console.data;

import java.time.Duration;
import kancil.engine.Options;
import kancil.game.TimeControl;
import kancil.search.Limits;

/**
 * How well and how long Kancil plays.
 *
 * @param elo 0 for full strength
 */
public record PlayingTerms(int elo, TimeControl control, int depth) {
    static final long LONGEST_MILLIS = Duration.ofDays(36_500).toMillis();
    static final int MOST_MOVES = 100_000;

    static PlayingTerms from(StoredFields fields) {
        boolean isLimited = !fields.text("elo").equals("0");
        return new PlayingTerms(
                isLimited ? (int) fields.number("elo", Options.ELO.least(), Options.ELO.greatest()) : 0,
                new TimeControl(
                        (int) fields.number("moves", 0, MOST_MOVES),
                        fields.number("millis", 1, LONGEST_MILLIS),
                        fields.number("increment", 0, LONGEST_MILLIS),
                        fields.flag("perMove")),
                (int) fields.number("depth", 1, Limits.MAX_DEPTH));
    }

    StoredFields fields() {
        return new StoredFields()
                .put("elo", elo)
                .put("moves", control.moves())
                .put("millis", control.periodMillis())
                .put("increment", control.incrementMillis())
                .put("perMove", control.isPerMove())
                .put("depth", depth);
    }

    /** Returns "about 1500 Elo" or "full strength". */
    public String strength() {
        return elo == 0 ? "full strength" : "about " + elo + " Elo";
    }

    /** Returns the time control and the depth in words. */
    public String pace() {
        return control + (depth == Limits.MAX_DEPTH ? "" : ", to depth " + depth + " at most");
    }

    @Override
    public String toString() {
        return "Kancil plays at " + strength() + ". " + pace() + ".";
    }
}
