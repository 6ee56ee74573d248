package kancil.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * A file as it was at one moment, for a long job that rewrites it in place while others may go on adding to it.
 *
 * @param checksum the CRC-32C of the first {@code length} bytes
 */
public record FileSnapshot(Path file, long length, long checksum) {
    public static FileSnapshot of(Path file) throws IOException {
        if (Compression.isZipOfSeveral(file)) {
            throw new IOException(file + " holds several files, which rewriting it would lose; name another output");
        }
        try (CheckedInputStream in = new CheckedInputStream(InputFile.of(file).openBytes(), new CRC32C())) {
            long length = in.transferTo(OutputStream.nullOutputStream());
            return new FileSnapshot(file, length, in.getChecksum().getValue());
        }
    }

    /** Returns the file without what has been added since. */
    public InputFile input() {
        return new InputFile(
                file.toString(),
                file,
                () -> BoundedInputStream.builder()
                        .setPath(file)
                        .setMaxCount(length)
                        .get());
    }

    /** Tells whether the file still starts with the same bytes. */
    public boolean isIntact() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return skipSnapshot(in);
        }
    }

    /**
     * Replaces what the snapshot holds, and keeps what has been added since. The content may take hours. A file that has
     * changed in any other way is left as it is, and that is a failure.
     */
    public void replace(String kind, AtomicFile.Content content) throws IOException {
        try (Draft draft = Draft.of(file)) {
            Compression.write(file, kind, content, draft.out());
            AtomicFile.locked(file, () -> {
                copyAdditions(draft.out());
                draft.commit();
                return file;
            });
        }
    }

    private void copyAdditions(OutputStream out) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            if (!skipSnapshot(in) || (in.transferTo(out) > 0 && Compression.isNamedBy(file))) {
                throw new IOException(file + " was changed by another program meanwhile, so it is left as it is");
            }
        }
    }

    private boolean skipSnapshot(InputStream in) throws IOException {
        CheckedInputStream checked = new CheckedInputStream(in, new CRC32C());
        return IOUtils.skip(checked, length) == length && checked.getChecksum().getValue() == checksum;
    }
}
