package kancil.io;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The decompressed bytes of an input's members, one after the other. Only a zip has more than one. Damage looks like the
 * end until {@link #requireSound} is asked, so that no buffer on the way loses what came before it.
 */
final class DecompressedStream extends InputStream {
    private static final int BUFFER_BYTES = 1 << 16;

    private final BufferedInputStream source;
    private final String inputName;
    private final List<String> extensions;
    private InputStream content;
    private String name;
    private int count;
    private @Nullable IOException damage;

    DecompressedStream(InputStream in, String inputName, List<String> extensions) {
        source = new BufferedInputStream(new WithoutAvailable(in), BUFFER_BYTES);
        content = source;
        this.inputName = inputName;
        this.extensions = extensions;
        name = inputName;
    }

    /** Goes to the first member or the next, and tells whether there is one. */
    boolean advance() throws IOException {
        boolean found = false;
        try {
            content = count == 0 ? Compression.open(source) : content;
            found = content instanceof ZipArchiveInputStream zip ? advanceIn(zip) : count == 0;
        } catch (IOException | RuntimeException trouble) {
            noteDamage(trouble);
        } catch (LinkageError noLibrary) {
            throw new IOException(
                    inputName + " cannot be decompressed on this system, so do that first: " + noLibrary, noLibrary);
        }
        if (count++ == 0 && !found) {
            requireSound();
            throw new IOException(inputName + " holds no ." + String.join(" or .", extensions) + " file");
        }
        return found;
    }

    String name() {
        return name;
    }

    /** Fails, once, if the end that was reached is not the true one. */
    void requireSound() throws IOException {
        IOException found = damage;
        if (found != null) {
            damage = null;
            content.close();
            content = InputStream.nullInputStream();
            throw found;
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (content.equals(source)) {
            return source.read(bytes, offset, length);
        }
        int done = 0;
        try {
            if (damage == null && !(content instanceof BZip2CompressorInputStream)) {
                return content.read(bytes, offset, length);
            }
            // Asked for many bytes, bzip2 would not say how many it gave before failing.
            for (int next; damage == null && done < length && (next = content.read()) >= 0; done++) {
                bytes[offset + done] = (byte) next;
            }
        } catch (IOException | RuntimeException trouble) {
            noteDamage(trouble);
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    @Override
    public void close() throws IOException {
        try (source) {
            content.close();
        }
    }

    private boolean advanceIn(ZipArchiveInputStream zip) throws IOException {
        for (ZipArchiveEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            String extension = Compression.extension(entry.getName());
            // macOS adds a hidden twin of each file.
            boolean hidden = entry.getName().matches("(?s)(.*/)?\\.[^/]*");
            if (!entry.isDirectory() && !hidden && (extension.isEmpty() || extensions.contains(extension))) {
                name = inputName + "/" + Printable.of(entry.getName());
                return true;
            }
        }
        return false;
    }

    private void noteDamage(Exception trouble) {
        String cause = trouble.getMessage() == null ? "" : " (" + Printable.of(trouble.getMessage()) + ")";
        damage = new TextLines.DamagedInputException(
                inputName + " is cut short or cannot be decompressed" + cause, trouble);
    }

    /** Java 17 asks a channel for its position to tell what is available, and a named pipe has none. */
    private static final class WithoutAvailable extends FilterInputStream {
        WithoutAvailable(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 0;
        }
    }
}
