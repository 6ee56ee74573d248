package kancil.study.practice;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Consumer;
import kancil.io.AtomicFile;
import kancil.io.StoredFile;

/**
 * The progress file: a header with its version, and a line of JSON for each event. It only ever grows, under a lock, so
 * that two terminals lose nothing of each other's and a kill can tear only the last line.
 */
final class ProgressLog {
    private static final String HEADER = "kancil progress 1";
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private final Path file;
    private final Consumer<String> notices;
    private final Runnable forget;
    private long readBytes;
    private int readLines;

    /** {@code forget} is run when the file has been removed or replaced, before it is read from its start. */
    ProgressLog(Path file, Consumer<String> notices, Runnable forget) {
        this.forget = forget;
        this.file = file;
        this.notices = notices;
    }

    /** Gives the events that have been added since the last call, by anyone. A broken line is named and skipped. */
    void readNew(Consumer<ProgressEvent> events) throws IOException {
        String text = unread();
        for (int start = 0, end = text.indexOf('\n'); end >= 0; start = end + 1, end = text.indexOf('\n', start)) {
            String line = new String(text.substring(start, end).getBytes(ISO_8859_1), UTF_8).strip();
            if (readLines == 0 && !line.replace("\ufeff", "").equals(HEADER)) {
                notices.accept(StoredFile.setAside(file, "it does not start with '" + HEADER + "'"));
                return;
            }
            readBytes += end + 1 - start;
            if (readLines++ > 0 && !line.isEmpty()) {
                parse(line).ifPresent(events);
            }
        }
    }

    /** Adds an event after those that others have added, and gives them all. */
    void append(ProgressEvent event, Consumer<ProgressEvent> events) throws IOException {
        Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        AtomicFile.locked(file, () -> {
            readNew(events);
            if (readLines == 0 && Files.exists(file) && Files.size(file) > 0) {
                notices.accept(StoredFile.setAside(file, "it has no whole line"));
            }
            if (readLines == 0) {
                AtomicFile.write(file, out -> out.write((HEADER + "\n").getBytes(UTF_8)));
            }
            String afterTornLine = readLines > 0 && Files.size(file) > readBytes ? "\n" : "";
            return Files.writeString(file, afterTornLine + GSON.toJson(event) + "\n", StandardOpenOption.APPEND);
        });
        readNew(events);
    }

    private String unread() throws IOException {
        if (!Files.exists(file) || Files.size(file) < readBytes) {
            // The user has removed it, to start again.
            readBytes = 0;
            readLines = 0;
            forget.run();
        }
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(readBytes);
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (NoSuchFileException none) {
            return "";
        }
    }

    private Optional<ProgressEvent> parse(String line) {
        try {
            return Optional.of(GSON.fromJson(line, ProgressEvent.class));
        } catch (RuntimeException broken) {
            notices.accept(file + ":" + readLines + ": this line is broken, and is skipped");
            return Optional.empty();
        }
    }
}
