package kancil.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** A file's next content, which grows beside it and then takes its place in one step, or else leaves no trace. */
final class Draft implements Closeable {
    private final Path file;
    private final Path target;
    private final HiddenFile hidden;
    private final OutputStream out;

    private Draft(Path file, Path target, HiddenFile hidden) {
        this.file = file;
        this.target = target;
        this.hidden = hidden;
        out = new NamedOutputStream(
                new BufferedOutputStream(Channels.newOutputStream(hidden.channel())), file.toString());
    }

    static Draft of(Path file) throws IOException {
        Path target = AtomicFile.realPath(file);
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException(file + " is not a regular file");
        }
        if (Files.exists(target) && isProtected(target)) {
            throw new IOException(file + " is write-protected");
        }
        Path folder = target.resolveSibling("");
        HiddenFile.sweep(folder);
        HiddenFile hidden = null;
        try {
            while (hidden == null) {
                Path draft =
                        HiddenFile.draftIn(folder, ThreadLocalRandom.current().nextLong());
                // Ctrl-C ends the JVM without running a finally block, and may come as soon as the file exists.
                draft.toFile().deleteOnExit();
                hidden = HiddenFile.tryTake(draft);
            }
            keepPermissions(target, hidden.path());
            return new Draft(file, target, hidden);
        } catch (IOException trouble) {
            if (hidden != null) {
                hidden.close();
            }
            throw FileTrouble.writing(file.toString(), trouble);
        }
    }

    OutputStream out() {
        return out;
    }

    void commit() throws IOException {
        out.flush();
        AtomicFile.locked(file, () -> {
            try {
                hidden.channel().force(false);
                return Files.move(hidden.path(), target, ATOMIC_MOVE);
            } catch (IOException trouble) {
                throw FileTrouble.writing(file.toString(), trouble);
            }
        });
    }

    @Override
    public void close() throws IOException {
        hidden.close();
    }

    // Renaming asks only the folder's leave. The superuser may write anything, so the permissions are read too.
    private static boolean isProtected(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return !Files.isWritable(file)
                || (posix != null && !posix.readAttributes().permissions().contains(OWNER_WRITE));
    }

    private static void keepPermissions(Path target, Path draft) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
    }
}
