package kancil.study.puzzle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kancil.notation.Excerpt;
import kancil.notation.NotationException;
import kancil.study.practice.Card;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** The rows of lichess's puzzle files, also as a spreadsheet saves them. */
public final class PuzzleCsv {
    private static final List<String> COLUMNS = List.of(
            "PuzzleId",
            "FEN",
            "Moves",
            "Rating",
            "RatingDeviation",
            "Popularity",
            "NbPlays",
            "Themes",
            "GameUrl",
            "OpeningTags");
    private static final Pattern HEADER =
            Pattern.compile("(?i)(?=.*\\bMoves\\b).*?(?:\\bFEN\"? *([,;\\t|])|([,;\\t|])[ \"]*FEN\\b).*");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("([0-9]{1,4})(?:[.,]0{1,2})?");
    private static final CSVFormat LICHESS =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

    /** For a file without a header. */
    static final PuzzleCsv STANDARD = new PuzzleCsv(LICHESS, COLUMNS);

    private final CSVFormat format;
    private final List<String> columns;

    private PuzzleCsv(CSVFormat format, List<String> columns) {
        this.format = format;
        this.columns = columns.stream().map(PuzzleCsv::plain).toList();
    }

    /** Returns the layout that a line declares, if it is a header. */
    static Optional<PuzzleCsv> headedBy(String line) {
        Matcher header = HEADER.matcher(line);
        if (line.length() > 1000 || !header.matches()) {
            return Optional.empty();
        }
        CSVFormat format = LICHESS.builder()
                .setDelimiter(Objects.requireNonNullElse(header.group(1), header.group(2)))
                .get();
        return Optional.of(new PuzzleCsv(format, cells(format, line)));
    }

    public static String header() {
        return LICHESS.format(COLUMNS.toArray());
    }

    public static String row(Card puzzle, String gameUrl) {
        return LICHESS.format(
                puzzle.id(),
                puzzle.fen(),
                puzzle.moves(),
                puzzle.rating(),
                puzzle.deviation(),
                0,
                0,
                String.join(" ", puzzle.themes()),
                gameUrl,
                "");
    }

    /**
     * Returns what reads any of these rows, unless it is empty. It does not check the moves, and throws an
     * {@link IllegalArgumentException} with the cause for a row that is no puzzle.
     */
    Function<String, Optional<Card>> readerOf(List<String> lines, String source) {
        // A parser has large buffers, so rows share one, except those where an open quote could swallow the next row.
        List<String> unquoted = lines.stream()
                .filter(line -> !line.isEmpty() && !line.contains("\""))
                .toList();
        Iterator<List<String>> records =
                records(format, String.join("\n", unquoted)).iterator();
        Map<String, List<String>> cells = new HashMap<>();
        unquoted.forEach(line -> cells.put(line, records.next()));
        return line -> card(line, cells.computeIfAbsent(line, quoted -> cells(format, quoted)), source);
    }

    private Optional<Card> card(String line, List<String> cells, String source) {
        if (cells.stream().allMatch(String::isEmpty)) {
            return Optional.empty();
        }
        String fen = cell(cells, "FEN");
        String moves = cell(cells, "Moves");
        if (!fen.contains("/") || moves.isEmpty()) {
            throw new NotationException(
                    "expected a FEN and moves in the columns of that name, not " + Excerpt.of(line));
        }
        String id = cell(cells, "PuzzleId");
        return Optional.of(new Card(
                Card.Kind.PUZZLE,
                Excerpt.printable(id.isEmpty() ? fen : id),
                source,
                fen,
                moves,
                number(cells, "Rating"),
                number(cells, "RatingDeviation"),
                Stream.of(cell(cells, "Themes").split(" "))
                        .filter(theme -> !theme.isEmpty())
                        .map(String::intern)
                        .toList()));
    }

    private int number(List<String> cells, String column) {
        String text = cell(cells, column);
        Matcher number = WHOLE_NUMBER.matcher(text);
        if (!text.isEmpty() && !number.matches()) {
            throw new NotationException("the " + column + " must be a whole number, not " + Excerpt.of(text));
        }
        return text.isEmpty() ? 0 : Integer.parseInt(number.group(1));
    }

    private String cell(List<String> cells, String column) {
        int index = columns.indexOf(plain(column));
        return index >= 0 && index < cells.size() ? cells.get(index) : "";
    }

    private static List<String> cells(CSVFormat format, String line) {
        return records(format, line).stream().findFirst().orElse(List.of());
    }

    private static List<List<String>> records(CSVFormat format, String text) {
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return parser.stream()
                    .map(record -> record.stream()
                            .map(cell -> cell.replace('\u00a0', ' ').strip())
                            .toList())
                    .toList();
        } catch (IOException | UncheckedIOException broken) {
            throw new NotationException("the quotes do not match in " + Excerpt.of(text));
        }
    }

    private static String plain(String column) {
        return column.replace(" ", "").replace("_", "").toLowerCase(Locale.ROOT);
    }
}
