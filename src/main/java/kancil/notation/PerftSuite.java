package kancil.notation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.Perft;
import kancil.io.InputFile;
import kancil.io.TextLines;

/** Files of known perft counts: {@code FEN ;D1 20 ;D2 400} on each line, and comments after {@code #}. */
public final class PerftSuite {
    private static final Pattern COUNT = Pattern.compile("[Dd]([0-9]{1,2})\\s+([0-9]{1,18})");

    private static final Pattern RECORD = Pattern.compile("(?:/\\w{1,8}){3}|;\\s*+[Dd][0-9]");

    /** One expected count, and the line that gives it. */
    public record Count(int line, Board board, int depth, long leaves) {}

    private PerftSuite() {}

    /** Reads every count, or fails at the first line that is wrong. */
    public static List<Count> read(Path file, Variant variant) throws IOException {
        return read(InputFile.of(file), Dialect.STANDARD, variant);
    }

    /** Reads any input likewise. A title, which is a line with neither a position nor a count, is passed over. */
    public static List<Count> read(InputFile file, Dialect dialect, Variant variant) throws IOException {
        List<Count> counts = new ArrayList<>();
        try (TextLines lines = TextLines.open(file, dialect.encoding(), "epd", "txt")) {
            for (String line = lines.next(); line != null; line = lines.next()) {
                String content = line.replaceFirst("#.*", "").trim();
                try {
                    counts.addAll(RECORD.matcher(content).find() ? parse(content, lines.number(), variant) : List.of());
                } catch (IllegalArgumentException fault) {
                    throw new NotationException(lines.place() + ": " + fault.getMessage());
                }
            }
        }
        if (counts.isEmpty()) {
            throw new NotationException(file + " holds no perft counts");
        }
        return counts;
    }

    private static List<Count> parse(String content, int line, Variant variant) {
        List<String> fields = Stream.of(content.split(";", -1))
                .map(String::strip)
                .filter(field -> !field.isEmpty())
                .toList();
        if (fields.size() < 2) {
            throw new NotationException("expected a FEN and counts such as ;D1 20");
        }
        Board board = Fen.parse(fields.get(0), variant);
        List<Count> counts = new ArrayList<>();
        for (String field : fields.subList(1, fields.size())) {
            Matcher count = COUNT.matcher(field);
            if (!count.matches() || Integer.parseInt(count.group(1)) > Perft.MAX_DEPTH) {
                throw new NotationException("expected a depth and a count such as D1 20, not " + field);
            }
            counts.add(new Count(line, board, Integer.parseInt(count.group(1)), Long.parseLong(count.group(2))));
        }
        return counts;
    }
}
