package kancil.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** What a user wants read: a file, a pipe or a stream, compressed or not. */
public final class InputFile {
    @FunctionalInterface
    interface Opener {
        InputStream open() throws IOException;
    }

    private final String name;
    private final @Nullable Path path;
    private final Opener opener;

    InputFile(String name, @Nullable Path path, Opener opener) {
        this.name = name;
        this.path = path;
        this.opener = opener;
    }

    public static InputFile of(Path path) {
        return new InputFile(path.toString(), path, () -> Files.newInputStream(path));
    }

    /** The stream can be read only once, and is closed with its reader. {@code name} stands for it in messages. */
    public static InputFile of(InputStream in, String name) {
        return new InputFile(name, null, () -> in);
    }

    public static InputFile standard(InputStream in) {
        return new InputFile("standard input", null, () -> CloseShieldInputStream.wrap(in));
    }

    /** Returns the path, if this is an ordinary file, and so can be read more than once. */
    public Optional<Path> file() {
        return Optional.ofNullable(path).filter(Files::isRegularFile);
    }

    /** Opens the bytes as they are. */
    InputStream openBytes() throws IOException {
        if (path != null && Files.isDirectory(path)) {
            throw new IOException(path + " is a folder, where a file is needed");
        }
        return opener.open();
    }

    @Override
    public String toString() {
        return name;
    }
}
