package kancil.console.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import kancil.io.AtomicFile;
import kancil.io.InputFile;
import kancil.io.StoredFile;
import kancil.io.TextLines;
import kancil.notation.Excerpt;

/** What a person's next sitting remembers. */
public final class SettingsFile {
    /** The name is empty if none was given. */
    public record Remembered(String name, PlayingTerms terms, boolean graphic, boolean coordinates) {}

    private static final int MOST_LINES = 1000;
    private final Path file;

    SettingsFile(Path file) {
        this.file = file;
    }

    /** A file that makes no sense is set aside, and {@code notices} is told. */
    public Optional<Remembered> read(Consumer<String> notices) throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            StoredFields fields = StoredFields.parse(lines().stream());
            return Optional.of(new Remembered(
                    Excerpt.printable(fields.text("name")),
                    PlayingTerms.from(fields),
                    fields.flag("graphic"),
                    fields.flag("coordinates")));
        } catch (IllegalArgumentException | IOException unreadable) {
            notices.accept(StoredFile.setAside(file, String.valueOf(unreadable.getMessage())));
            return Optional.empty();
        }
    }

    public void write(Remembered settings, Consumer<String> notices) throws IOException {
        String text = settings.terms()
                .fields()
                .put("name", settings.name())
                .put("graphic", settings.graphic())
                .put("coordinates", settings.coordinates())
                .joined("\n");
        Files.createDirectories(file.resolveSibling(""));
        // A later Kancil may have written it since this sitting began.
        read(notices);
        AtomicFile.write(file, out -> out.write((text + "\n").getBytes(UTF_8)));
    }

    private List<String> lines() throws IOException {
        List<String> all = new ArrayList<>();
        try (TextLines lines = TextLines.open(InputFile.of(file), Optional.empty())) {
            for (String line = lines.next(); line != null; line = lines.next()) {
                all.add(line);
                if (all.size() > MOST_LINES) {
                    throw new IOException("it has more than " + MOST_LINES + " lines");
                }
            }
        }
        return all;
    }
}
