package kancil.notation;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import kancil.io.FileTrouble;
import kancil.io.InputFile;
import kancil.io.LineReader;
import kancil.io.TextLines;
import org.jspecify.annotations.Nullable;

/** Reads a file of EPD records or FENs one at a time, passing over blank lines and those that start with {@code #}. */
public final class EpdReader implements Closeable {
    private final TextLines lines;
    private final PieceLetters language;
    private final Variant variant;
    private final Consumer<String> problems;

    private EpdReader(TextLines lines, PieceLetters language, Variant variant, Consumer<String> problems) {
        this.lines = lines;
        this.language = language;
        this.variant = variant;
        this.problems = problems;
    }

    /** Opens a file. Each broken record is skipped, and told to {@code problems} as "file:line: cause". */
    public static EpdReader open(Path file, Variant variant, Consumer<String> problems) throws IOException {
        return open(InputFile.of(file), Dialect.STANDARD, variant, problems);
    }

    /** Opens any input, and tells {@code problems} likewise. */
    public static EpdReader open(InputFile input, Dialect dialect, Variant variant, Consumer<String> problems)
            throws IOException {
        return new EpdReader(
                TextLines.open(input, dialect.encoding(), "epd", "fen", "txt"), dialect.language(), variant, problems);
    }

    /** Returns the next sound record, or null at the end of the file. */
    public @Nullable Epd next() throws IOException {
        while (true) {
            try {
                String line = lines.next();
                if (line == null) {
                    return null;
                }
                String record = line.trim();
                if (!record.isEmpty() && !record.startsWith("#")) {
                    return Epd.parse(record, variant).translatedFrom(language);
                }
            } catch (LineReader.LineTooLongException | TextLines.DamagedInputException fault) {
                problems.accept(FileTrouble.describe(fault));
            } catch (IllegalArgumentException fault) {
                problems.accept(place() + ": " + fault.getMessage());
            }
        }
    }

    /** Returns "file:line" for the record last read. */
    public String place() {
        return lines.place();
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
