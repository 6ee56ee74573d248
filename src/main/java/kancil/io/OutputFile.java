package kancil.io;

import static java.nio.file.StandardOpenOption.APPEND;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a user wants a result: in a file, which is replaced only by a complete one, or in a device, pipe or stream. */
public final class OutputFile {
    private final String name;
    private final @Nullable Path path;
    private final @Nullable OutputStream stream;

    private OutputFile(String name, @Nullable Path path, @Nullable OutputStream stream) {
        this.name = name;
        this.path = path;
        this.stream = stream;
    }

    public static OutputFile of(Path path) {
        return new OutputFile(path.toString(), path, null);
    }

    public static OutputFile standard(OutputStream out) {
        return new OutputFile("standard output", null, out);
    }

    /** Tells whether this is the standard output, so that all else should go to the standard error. */
    public boolean isStandard() {
        return stream != null;
    }

    /** Returns the path, if this is an ordinary file or will become one. */
    public Optional<Path> file() {
        return Optional.ofNullable(path).filter(file -> !isDevice(file));
    }

    /** Tells whether writing would replace that input. */
    public boolean replaces(InputFile input) throws IOException {
        Path own = file().filter(Files::exists).orElse(null);
        Path other = input.file().orElse(null);
        return own != null && other != null && Files.isSameFile(own, other);
    }

    /**
     * Writes the whole content, compressed if the name ends in .gz, .zst, .xz, .bz2 or .zip. A failure names the file.
     *
     * @param kind the extension that a zip's member gets
     */
    public void write(String kind, AtomicFile.Content content) throws IOException {
        if (stream != null) {
            writeThrough(stream, content);
        } else if (path != null && isDevice(path)) {
            try (OutputStream device = Files.newOutputStream(path, APPEND)) {
                writeThrough(device, content);
            }
        } else if (path != null) {
            Path file = path;
            AtomicFile.write(file, out -> Compression.write(file, kind, content, out));
        }
    }

    @Override
    public String toString() {
        return name;
    }

    private void writeThrough(OutputStream target, AtomicFile.Content content) throws IOException {
        try (OutputStream out = new NamedOutputStream(new BufferedOutputStream(target), name)) {
            content.writeTo(out);
        }
    }

    // A descriptor's name may lead to an ordinary file, but the shell that opened it would not see a new one.
    private static boolean isDevice(Path path) {
        return path.startsWith("/dev/fd")
                || path.equals(Path.of("/dev/stderr"))
                || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }
}
