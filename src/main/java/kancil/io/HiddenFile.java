package kancil.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A draft or a lock file, which one thread of one process holds and then deletes. The system's lock on it ends with its
 * process, so one that nobody holds was left by a kill, and anybody may clear it away.
 */
final class HiddenFile implements Closeable {
    private static final String PREFIX = ".kancil-";

    // The system's locks belong to a whole process, and closing any channel to a file ends them. So a thread must not
    // even open a file that another one holds.
    private static final Map<Path, Thread> HOLDERS = new ConcurrentHashMap<>();

    private final Path path;
    private @Nullable FileChannel channel;
    private @Nullable FileChannel witness;
    private boolean held;

    private HiddenFile(Path path) {
        this.path = path;
    }

    /** {@code folder} is a real path, so that a file has only one name. */
    static Path draftIn(Path folder, long number) {
        return folder.resolve(PREFIX + Long.toHexString(number) + ".part");
    }

    static Path lockIn(Path folder, int number) {
        return folder.resolve(PREFIX + Integer.toHexString(number) + ".lock");
    }

    static boolean isHeldByThisThread(Path path) {
        return Thread.currentThread().equals(HOLDERS.get(path));
    }

    /** Creates the file if need be, and returns null if somebody else holds it. */
    static @Nullable HiddenFile tryTake(Path path) throws IOException {
        if (HOLDERS.putIfAbsent(path, Thread.currentThread()) != null) {
            return null;
        }
        HiddenFile file = new HiddenFile(path);
        try {
            file.held = file.lock();
            return file.held ? file : null;
        } finally {
            if (!file.held) {
                file.close();
            }
        }
    }

    /** Deletes what killed processes have left in a folder, as far as it may. */
    static void sweep(Path folder) {
        try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(folder, PREFIX + "*.{part,lock}")) {
            leftovers.forEach(HiddenFile::deleteIfAbandoned);
        } catch (IOException | DirectoryIteratorException ignored) {
            // A folder may allow writing but no listing.
        }
    }

    Path path() {
        return path;
    }

    FileChannel channel() {
        return Objects.requireNonNull(channel);
    }

    @Override
    @SuppressWarnings("try") // The channels are named only to be closed.
    public void close() throws IOException {
        try (FileChannel first = channel;
                FileChannel second = witness) {
            if (held) {
                Files.deleteIfExists(path);
            }
        } finally {
            HOLDERS.remove(path);
        }
    }

    private static void deleteIfAbandoned(Path path) {
        try {
            HiddenFile abandoned = tryTake(path);
            if (abandoned != null) {
                abandoned.close();
            }
        } catch (IOException ignored) {
            // It is another user's.
        }
    }

    private boolean lock() throws IOException {
        channel = FileChannel.open(path, CREATE, WRITE, NOFOLLOW_LINKS);
        if (channel.tryLock() == null) {
            return false;
        }
        // The last holder may have deleted the file since it was opened. Java cannot ask a channel for its file, but it
        // does tell when two locks are on the same one.
        try {
            witness = FileChannel.open(path, WRITE, NOFOLLOW_LINKS);
            witness.tryLock();
            return false;
        } catch (NoSuchFileException deleted) {
            return false;
        } catch (OverlappingFileLockException sameFile) {
            return true;
        }
    }
}
