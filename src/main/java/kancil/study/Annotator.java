package kancil.study;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import kancil.io.AtomicFile;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import kancil.study.opening.OpeningNames;
import kancil.study.review.GameReview;

/** Scores each move of a game's main line, marks the bad ones, and rates both players. */
public final class Annotator {

    private final Analyst analyst;
    private final Consumer<String> summaries;

    /** {@code summaries} gets a line for each player of each game. */
    public Annotator(Analyst analyst, Consumer<String> summaries) {
        this.analyst = analyst;
        this.summaries = summaries;
    }

    /**
     * Annotates a file into another, or in place, and returns the number of games. Each broken game is skipped, and
     * told to {@code faults} as "file:line: cause".
     */
    public int annotate(Path input, Path output, Consumer<String> faults) throws IOException {
        if (Files.exists(output) && Files.isSameFile(input, output)) {
            requireNothingLost(input, faults);
        }
        AtomicInteger games = new AtomicInteger();
        AtomicFile.write(output, out -> games.set(annotateAll(input, out, faults)));
        return games.get();
    }

    public PgnGame annotate(PgnGame game) {
        GameReview review = new Coach(analyst).review(game, share -> {});
        review.summaries(game).forEach(summaries);
        return OpeningNames.tagged(review.writeInto(game));
    }

    private int annotateAll(Path input, OutputStream out, Consumer<String> faults) throws IOException {
        int games = 0;
        try (PgnReader reader = PgnReader.open(input, faults)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                PgnWriter.write(annotate(game), out);
                games++;
            }
        }
        if (games == 0) {
            throw new IOException(input + " holds no game that could be read, so nothing was written");
        }
        return games;
    }

    private static void requireNothingLost(Path file, Consumer<String> faults) throws IOException {
        AtomicInteger broken = new AtomicInteger();
        try (PgnReader reader = PgnReader.open(file, faults.andThen(fault -> broken.incrementAndGet()))) {
            while (reader.next() != null) {
                // Reading is the check.
            }
            Optional<String> lost = broken.get() > 0 ? Optional.of("its broken games") : reader.firstOmission();
            if (lost.isPresent()) {
                throw new IOException(
                        "annotating " + file + " in place would lose " + lost.get() + "; name another output");
            }
        }
    }
}
