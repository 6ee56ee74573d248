package kancil.study.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.board.Color;
import kancil.io.AtomicFile;
import kancil.io.FileSnapshot;
import kancil.io.InputFile;
import kancil.io.OutputFile;
import kancil.io.Progress;
import kancil.notation.Dialect;
import kancil.notation.Excerpt;
import kancil.notation.PieceLetters;
import kancil.notation.pgn.PgnEntry;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import kancil.study.Analyst;
import kancil.study.Coach;
import kancil.study.review.Verdict;
import org.jspecify.annotations.Nullable;

/** Annotates files of games into one. Whatever cannot be annotated without loss is copied as it is. */
public final class AnnotationJob {
    /**
     * What is asked for.
     *
     * @param player if given, only games with this text in a player's name are annotated, and only that player's moves
     * @param settings names all else that bears on the results, so that a run is resumed only by its like
     */
    public record Plan(
            List<InputFile> inputs,
            Dialect dialect,
            OutputFile output,
            Optional<OutputFile> figures,
            Optional<String> player,
            boolean resumes,
            String settings) {}

    /** Gives results in their order. */
    @FunctionalInterface
    private interface Source {
        void into(OrderedWork.Sink<Annotated> sink) throws IOException;
    }

    private final Plan plan;
    private final List<Analyst> analysts;
    private final Consumer<String> summaries;
    private final Consumer<String> notices;
    private final Map<String, Annotated.Standing> standings = new TreeMap<>();
    private final Set<String> advised = new HashSet<>();
    private @Nullable FileSnapshot replaced;
    private @Nullable Journal journal;
    private @Nullable Progress progress;
    private int annotated;
    private int copied;

    /** {@code summaries} gets a line for each player of each game, and {@code notices} the progress and any problems. */
    public AnnotationJob(Plan plan, List<Analyst> analysts, Consumer<String> summaries, Consumer<String> notices) {
        this.plan = plan;
        this.analysts = analysts;
        this.summaries = summaries;
        this.notices = notices;
    }

    /** Does the job, and returns the number of games annotated. */
    public int run() throws IOException {
        Optional<Path> file = plan.output().file();
        if (file.isEmpty()) {
            publish(this::annotateAll);
            return annotated;
        }
        for (InputFile input : plan.inputs()) {
            replaced = plan.output().replaces(input) ? FileSnapshot.of(file.get()) : replaced;
        }
        String settings = plan.settings() + " " + plan.dialect() + " " + plan.player();
        try (Journal kept = Journal.of(file.get(), settings, plan.resumes(), notices)) {
            journal = kept;
            annotateAll(kept::add);
            if (annotated == 0) {
                kept.clear();
                throw new IOException(names() + " holds no game"
                        + plan.player().map(name -> " of " + name).orElse("")
                        + " that could be annotated, so nothing was written");
            }
            publish(kept::replay);
            kept.discard();
        }
        return annotated;
    }

    /** Returns the closing table, with a row for each player. */
    public List<String> table() {
        String row = "%-28s %6s %9s %13s %9s %9s";
        Stream<String> rows = standings.values().stream()
                .map(player -> String.format(
                        Locale.ROOT,
                        row,
                        Excerpt.printable(player.name()),
                        player.games(),
                        player.performance()
                                .accuracyText()
                                .map(percent -> percent + "%")
                                .orElse("-"),
                        player.performance().count(Verdict.INACCURACY),
                        player.performance().count(Verdict.MISTAKE),
                        player.performance().count(Verdict.BLUNDER)));
        String head =
                String.format(Locale.ROOT, row, "Player", "Games", "Accuracy", "Inaccuracies", "Mistakes", "Blunders");
        return Stream.concat(Stream.of(head), rows).toList();
    }

    private void publish(Source source) throws IOException {
        AtomicFile.Content games = pgn -> plan.figures()
                .orElse(OutputFile.standard(OutputStream.nullOutputStream()))
                .write(
                        "json",
                        figures -> source.into(done -> {
                            pgn.write(done.pgn().getBytes(ISO_8859_1));
                            pgn.flush();
                            figures.write((done.isGame() ? done.figures() + "\n" : "").getBytes(UTF_8));
                        }));
        if (replaced != null) {
            replaced.replace("pgn", games);
        } else {
            plan.output().write("pgn", games);
        }
    }

    private void annotateAll(OrderedWork.Sink<Annotated> sink) throws IOException {
        long total = countGames();
        try (OrderedWork<Annotated> work = new OrderedWork<>(analysts, done -> {
            sink.take(done);
            count(done);
            requireNonNull(progress).update(annotated + (long) copied);
        })) {
            for (InputFile input : plan.inputs()) {
                try (PgnReader reader = PgnReader.open(asItWas(input), plan.dialect(), notices)) {
                    for (PgnEntry entry = reader.nextEntry(); entry != null; entry = reader.nextEntry()) {
                        take(entry, input, work, total);
                    }
                }
            }
            work.finish();
        }
    }

    private void take(PgnEntry entry, InputFile input, OrderedWork<Annotated> work, long total) throws IOException {
        if (entry.needsEncoding() && advised.add(input.toString())) {
            notices.accept(Dialect.adviceOnEncoding(input.toString()));
        }
        if (!entry.canBeCopied() && entry.game().isEmpty() && replaced == null) {
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        entry.copyTo(bytes);
        String digest = UUID.nameUUIDFromBytes(bytes.toByteArray()).toString();
        Optional<Annotated> recalled = journal == null ? Optional.empty() : journal.recall(digest);
        if (recalled.isPresent()) {
            count(recalled.get());
            return;
        }
        progress = progress == null ? new Progress(notices, "games", annotated + (long) copied, total) : progress;
        Set<Integer> colors = judgedSides(entry);
        Charset encoding = plan.dialect().writtenEncoding();
        work.submit(analyst -> {
            if (colors.isEmpty()) {
                return Annotated.copyOf(digest, needsTranslation(entry) ? inEnglish(entry) : bytes.toByteArray());
            }
            PgnGame game = entry.game().orElseThrow();
            return Annotated.of(digest, game, new Coach(analyst).review(game, colors, share -> {}), colors, encoding);
        });
    }

    /** Annotated games are written in English, and no reader takes two languages in one file. */
    private boolean needsTranslation(PgnEntry entry) {
        return plan.dialect().language() != PieceLetters.EN
                && entry.game().isPresent()
                && entry.problem().isEmpty()
                && (replaced == null || entry.omission().isEmpty());
    }

    private byte[] inEnglish(PgnEntry entry) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PgnWriter.write(entry.game().orElseThrow(), plan.dialect().writtenEncoding(), bytes);
        return bytes.toByteArray();
    }

    private Set<Integer> judgedSides(PgnEntry entry) {
        if (entry.game().isEmpty()) {
            return Set.of();
        }
        if (entry.problem().isPresent()) {
            notices.accept("that game is copied as it is, since annotating it would lose what could not be read");
            return Set.of();
        }
        if (replaced != null && entry.omission().isPresent()) {
            notices.accept("a game is left as it is, since annotating it in place would lose "
                    + entry.omission().get());
            return Set.of();
        }
        String wanted = plan.player().orElse("").toLowerCase(Locale.ROOT);
        return Stream.of(Color.WHITE, Color.BLACK)
                .filter(color -> entry.game()
                        .get()
                        .tag(Color.name(color))
                        .orElse("")
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .collect(Collectors.toSet());
    }

    private void count(Annotated done) {
        annotated += done.isGame() ? 1 : 0;
        copied += done.isGame() ? 0 : 1;
        done.summaries().forEach(summaries);
        done.standings().forEach(standing -> standings.merge(standing.name(), standing, Annotated.Standing::plus));
    }

    /** Returns 0 if an input can be read only once. */
    private long countGames() throws IOException {
        if (plan.inputs().stream().anyMatch(input -> input.file().isEmpty())) {
            return 0;
        }
        long games = 0;
        for (InputFile input : plan.inputs()) {
            try (PgnReader reader = PgnReader.open(asItWas(input), plan.dialect(), problem -> {})) {
                reader.cutAfter(0);
                while (reader.nextEntry() != null) {
                    games++;
                }
            }
        }
        return games;
    }

    private InputFile asItWas(InputFile input) throws IOException {
        return replaced != null && plan.output().replaces(input) ? replaced.input() : input;
    }

    private String names() {
        return plan.inputs().stream().map(String::valueOf).collect(Collectors.joining(" and "));
    }
}
