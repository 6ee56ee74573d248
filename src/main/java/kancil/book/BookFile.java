package kancil.book;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** The entries of a file, read a page at a time, so that a book of any size costs no memory. */
final class BookFile implements BookEntries {
    private static final int PAGE_ENTRIES = 256;
    private static final int ORDER_SAMPLES = 64;
    private static final int ZIP_SIGNATURE = 0x504b0304;

    private final Path path;
    private final RandomAccessFile file;
    private final long size;
    private final ByteBuffer page = ByteBuffer.allocate(PAGE_ENTRIES * BookEntry.BYTES);
    private long pageNumber = -1;

    BookFile(Path path) throws IOException {
        if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()) {
            throw new IOException(path + " is not a regular file");
        }
        this.path = path;
        file = new RandomAccessFile(path.toFile(), "r");
        size = file.length();
    }

    /** The format has no signature, so this looks at the size and at the order of a sample of the keys. */
    void requireBook() throws IOException {
        if (size == 0) {
            throw notABook("it is empty");
        }
        if (size % BookEntry.BYTES != 0) {
            throw notABook("its size is not a multiple of " + BookEntry.BYTES + " bytes");
        }
        long previous = 0;
        for (long index = 0; index < count(); index += Math.max(1, count() / ORDER_SAMPLES)) {
            previous = keyFollowing(previous, get(index));
        }
    }

    /** Returns an entry's key, which must not be below that of an earlier one. */
    long keyFollowing(long earlierKey, BookEntry entry) throws IOException {
        if (Long.compareUnsigned(earlierKey, entry.key()) > 0) {
            throw notABook("its positions are not in order");
        }
        return entry.key();
    }

    @Override
    public long count() {
        return size / BookEntry.BYTES;
    }

    @Override
    public BookEntry get(long index) throws IOException {
        if (index / PAGE_ENTRIES != pageNumber) {
            pageNumber = index / PAGE_ENTRIES;
            long offset = pageNumber * page.capacity();
            file.seek(offset);
            file.readFully(page.array(), 0, (int) Math.min(page.capacity(), size - offset));
        }
        return BookEntry.read(page.position((int) (index % PAGE_ENTRIES) * BookEntry.BYTES));
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private IOException notABook(String cause) throws IOException {
        file.seek(0);
        boolean zip = size >= Integer.BYTES && file.readInt() == ZIP_SIGNATURE;
        return new IOException(
                path + " is not a Polyglot book: " + (zip ? "it is a zip archive, so unpack it first" : cause));
    }
}
