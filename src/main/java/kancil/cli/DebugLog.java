package kancil.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import kancil.io.Printable;
import kancil.io.UserPath;
import org.jspecify.annotations.Nullable;

/** Writes both directions of the dialogue, with their times, to the end of the {@code Debug Log File}. */
final class DebugLog implements AutoCloseable {
    private String name = "";
    private @Nullable PrintWriter file;

    /** Changes to the file that the option now names, if that is another; the empty name is none. */
    synchronized void follow(String wanted) throws IOException {
        if (!wanted.equals(name)) {
            close();
            name = wanted;
            if (!name.isEmpty()) {
                file = new PrintWriter(Files.newBufferedWriter(UserPath.of(name), CREATE, APPEND), true);
            }
        }
    }

    void heard(String line) {
        write(" >> ", line);
    }

    void said(String line) {
        write(" << ", line);
    }

    @Override
    public synchronized void close() {
        if (file != null) {
            file.close();
            file = null;
        }
    }

    private synchronized void write(String direction, String line) {
        if (file != null) {
            file.println(Instant.now().truncatedTo(ChronoUnit.MILLIS) + direction + Printable.of(line));
        }
    }
}
