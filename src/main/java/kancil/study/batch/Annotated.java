package kancil.study.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import kancil.board.Color;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnWriter;
import kancil.study.opening.OpeningNames;
import kancil.study.review.GameReview;
import kancil.study.review.Performance;

/**
 * One stretch of the input, finished.
 *
 * @param input a digest of the stretch as it was
 * @param pgn what to write in its place, with one character for each byte
 * @param figures each move's figures as JSON, or nothing if the stretch was only copied
 */
record Annotated(String input, String pgn, String figures, List<String> summaries, List<Standing> standings) {
    /** How a player did in so many games. */
    record Standing(String name, int games, Performance performance) {
        Standing plus(Standing other) {
            return new Standing(name, games + other.games, performance.plus(other.performance));
        }
    }

    static Annotated copyOf(String input, byte[] bytes) {
        return new Annotated(input, new String(bytes, ISO_8859_1), "", List.of(), List.of());
    }

    static Annotated of(String input, PgnGame game, GameReview review, Set<Integer> colors, Charset encoding)
            throws IOException {
        ByteArrayOutputStream pgn = new ByteArrayOutputStream();
        PgnWriter.write(OpeningNames.tagged(review.writeInto(game)), encoding, pgn);
        List<Standing> standings = colors.stream()
                .sorted()
                .map(color -> new Standing(game.tag(Color.name(color)).orElse("?"), 1, review.performance(color)))
                .toList();
        List<String> summaries =
                colors.stream().sorted().map(review.summaries(game)::get).toList();
        return new Annotated(input, pgn.toString(ISO_8859_1), ReviewJson.of(game, review), summaries, standings);
    }

    boolean isGame() {
        return !figures.isEmpty();
    }
}
