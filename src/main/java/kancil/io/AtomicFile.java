package kancil.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;

/** Replaces a file only by a complete one: the content is written beside it and then renamed. */
public final class AtomicFile {
    /** Writes a file's whole content, and leaves the stream open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, Content content) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException(file + " is not a regular file");
        }
        if (Files.exists(target) && isProtected(target)) {
            throw new IOException(file + " is write-protected");
        }
        Path folder = target.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString());
        }
        Path draft = folder.resolve("." + target.getFileName() + "." + System.nanoTime() + ".part");
        // Ctrl-C ends the JVM without running a finally block.
        draft.toFile().deleteOnExit();
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                keepPermissions(target, draft);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(false);
            }
            Files.move(draft, target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Adds lines to a file, or creates it. They start on a fresh line, {@code gap} blank lines after older ones. */
    public static void appendLines(Path file, int gap, byte[] lines) throws IOException {
        write(file, out -> {
            if (Files.exists(file) && Files.copy(file, out) > 0) {
                for (int ends = finalLineEnds(file, gap + 1); ends <= gap; ends++) {
                    out.write('\n');
                }
            }
            out.write(lines);
        });
    }

    private static int finalLineEnds(Path file, int most) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - (long) most * "\r\n".length()));
            int ends = 0;
            for (byte next : in.readAllBytes()) {
                if (next != '\r') {
                    ends = next == '\n' ? ends + 1 : 0;
                }
            }
            return ends;
        }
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
