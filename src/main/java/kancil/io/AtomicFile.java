package kancil.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;

/**
 * Changes files so that no kill leaves half of one, and no two Kancils undo each other's work. A file is replaced only
 * by a complete one, so reading needs no lock.
 */
public final class AtomicFile {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);
    private static final long RETRY_MILLIS = 3;

    /** Writes a file's whole content, and leaves the stream open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Work that others must not come between, such as reading a file and writing it back. */
    @FunctionalInterface
    public interface Change<T> {
        T make() throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, Content content) throws IOException {
        try (Draft draft = Draft.of(file)) {
            content.writeTo(draft.out());
            draft.commit();
        }
    }

    /** Fails now, before a long job, for the reasons that would make writing its result fail. */
    public static void requireWritable(Path file) throws IOException {
        Draft.of(file).close();
    }

    /**
     * Makes a change while no other thread or Kancil can write the file or lock it. The file need not exist, but its
     * folder must. Calls may nest.
     */
    @SuppressWarnings("try") // The lock is named only to be closed.
    public static <T> T locked(Path file, Change<T> change) throws IOException {
        Path target = realPath(file);
        // Some file systems ignore letter case. Files that share a number merely wait for each other.
        int number =
                String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT).hashCode();
        Path lockFile = HiddenFile.lockIn(target.resolveSibling(""), number);
        if (HiddenFile.isHeldByThisThread(lockFile)) {
            return change.make();
        }
        try (HiddenFile lock = await(lockFile, file)) {
            return change.make();
        }
    }

    /** Follows links, also for a file that does not exist yet. */
    static Path realPath(Path file) throws IOException {
        if (Files.exists(file)) {
            return file.toRealPath();
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString());
        }
        return folder.toRealPath().resolve(file.getFileName());
    }

    private static HiddenFile await(Path lockFile, Path file) throws IOException {
        long start = System.nanoTime();
        try {
            while (System.nanoTime() - start < LONGEST_WAIT.toNanos()) {
                HiddenFile lock = HiddenFile.tryTake(lockFile);
                if (lock != null) {
                    return lock;
                }
                Thread.sleep(RETRY_MILLIS);
            }
        } catch (IOException trouble) {
            throw FileTrouble.writing(file.toString(), trouble);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the wait for " + file + " was interrupted");
        }
        throw new IOException(file + " has been locked by another Kancil for " + LONGEST_WAIT.toMinutes() + " minutes");
    }
}
