package kancil.study.puzzle;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import kancil.io.InputFile;
import kancil.io.TextLines;
import kancil.notation.Dialect;
import kancil.study.practice.Card;

/** The puzzles of a CSV file that are at hand: all of a small file, and a sample of a large one. */
final class PuzzlePool {
    /** The first puzzle waits this long for the whole file to be seen. Later ones take what there is. */
    private static final Duration FIRST_WAIT = Duration.ofMillis(1200);

    private static final int MOST_TITLE_ROWS = 20;

    /** A puzzle, and "file:line" for where it stands. */
    record Entry(Card card, String place) {}

    private final InputFile file;
    private final Consumer<String> problems;
    private final RowSample sample;
    private final List<Entry> leading = new ArrayList<>();
    private IdentityHashMap<List<RowSample.Row>, List<Entry>> parsed = new IdentityHashMap<>();
    private PuzzleCsv layout = PuzzleCsv.STANDARD;
    private Duration patience = FIRST_WAIT;

    /** Each broken row is skipped, and told to {@code problems}. */
    PuzzlePool(InputFile file, Dialect dialect, RandomGenerator random, Consumer<String> problems) throws IOException {
        this.file = file;
        this.problems = problems;
        TextLines lines = TextLines.open(file, dialect.encoding(), "csv", "tsv", "txt");
        try {
            readHeader(lines);
        } catch (IOException | RuntimeException failure) {
            lines.close();
            throw failure;
        }
        sample = new RowSample(lines, random);
    }

    List<Entry> entries() {
        IdentityHashMap<List<RowSample.Row>, List<Entry>> current = new IdentityHashMap<>();
        List<Entry> entries = new ArrayList<>(leading);
        for (List<RowSample.Row> block : sample.blocks(patience)) {
            current.put(block, parsed.containsKey(block) ? parsed.get(block) : parse(block));
            entries.addAll(current.get(block));
        }
        parsed = current;
        patience = Duration.ZERO;
        sample.takeTrouble().ifPresent(problems);
        return entries;
    }

    /** Tells whether drawing again could bring other puzzles. */
    boolean isPartial() {
        return sample.isPartial() || !sample.isDone();
    }

    /** Reads up to the header, or to the first puzzle if there is none. */
    private void readHeader(TextLines lines) throws IOException {
        for (String line = lines.next(); line != null && lines.number() <= MOST_TITLE_ROWS; line = lines.next()) {
            Optional<PuzzleCsv> declared = PuzzleCsv.headedBy(line);
            if (declared.isPresent()) {
                layout = declared.get();
                return;
            }
            if (line.chars().filter(next -> next == '/').count() >= 7) {
                leading.addAll(parse(List.of(new RowSample.Row(lines.number(), line))));
                return;
            }
        }
        throw new IOException(file + " holds no puzzles: it has no header with the columns FEN and Moves");
    }

    private List<Entry> parse(List<RowSample.Row> block) {
        List<Entry> entries = new ArrayList<>();
        Function<String, Optional<Card>> reader =
                layout.readerOf(block.stream().map(RowSample.Row::text).toList(), file.toString());
        for (RowSample.Row row : block) {
            String place = file + ":" + row.number();
            try {
                reader.apply(row.text()).ifPresent(card -> entries.add(new Entry(card, place)));
            } catch (IllegalArgumentException broken) {
                problems.accept(place + ": " + broken.getMessage());
            }
        }
        return entries;
    }
}
