package kancil.console.data;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kancil.board.Color;
import kancil.game.SideClock;
import kancil.notation.pgn.PgnGame;

/**
 * What an unfinished game needs, beside its moves, to go on as it was. It travels in a tag of the game.
 *
 * @param clocks White's and Black's
 */
public record Adjournment(PlayingTerms terms, List<SideClock> clocks, int kancilsColor, boolean manual) {
    public static final String TAG = "KancilSetup";

    /** Reads the tag, if the game has it. One that makes no sense is an {@link IllegalArgumentException}. */
    public static Optional<Adjournment> of(PgnGame game) {
        return game.tag(TAG).map(tag -> from(StoredFields.parse(Stream.of(tag.split(" ", -1)))));
    }

    public PgnGame writeInto(PgnGame game) {
        StoredFields fields =
                terms.fields().put("kancilIsWhite", kancilsColor == Color.WHITE).put("manual", manual);
        for (int color = 0; color < Color.COUNT; color++) {
            // With a time for each move, a clock counts what has been used, below zero.
            double left = clocks.get(color).leftMillis();
            fields.put("clock" + color, Math.round(terms.control().isPerMove() ? Math.abs(left) : Math.max(0, left)));
            fields.put("made" + color, clocks.get(color).moves());
        }
        return game.withTag(TAG, fields.joined(" "));
    }

    private static Adjournment from(StoredFields fields) {
        PlayingTerms terms = PlayingTerms.from(fields);
        double sign = terms.control().isPerMove() ? -1 : 1;
        List<SideClock> clocks = IntStream.range(0, Color.COUNT)
                .mapToObj(color -> new SideClock(
                        terms.control(),
                        sign * (double) fields.number("clock" + color, 0, PlayingTerms.LONGEST_MILLIS),
                        (int) fields.number("made" + color, 0, PlayingTerms.MOST_MOVES)))
                .toList();
        return new Adjournment(
                terms, clocks, fields.flag("kancilIsWhite") ? Color.WHITE : Color.BLACK, fields.flag("manual"));
    }
}
