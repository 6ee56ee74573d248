package kancil.book;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every move seen while a book is built, dealt into buckets by the top bits of its position's key. Keys are random, so
 * the buckets fill evenly and each can be tallied in memory alone. What overflows waits in a temporary file.
 */
final class Sightings implements Closeable {
    private static final int BUCKET_BITS = 10;
    static final int BUCKETS = 1 << BUCKET_BITS;

    private static final int SIGHTING_BYTES = Long.BYTES + Character.BYTES + Byte.BYTES;
    private static final int BLOCK_BYTES = 1024 * SIGHTING_BYTES;

    interface Visitor {
        void visit(long key, int move, int points);
    }

    private record Bucket(ByteBuffer block, List<Long> spilledOffsets) {}

    private final List<Bucket> buckets = Stream.generate(
                    () -> new Bucket(ByteBuffer.allocate(BLOCK_BYTES), new ArrayList<>()))
            .limit(BUCKETS)
            .toList();
    private final ByteBuffer spilledBlock = ByteBuffer.allocate(BLOCK_BYTES);
    private @Nullable FileChannel overflow;

    /** Numbers the buckets in the order of their keys. */
    static int bucketOf(long key) {
        return (int) (key >>> (Long.SIZE - BUCKET_BITS));
    }

    void add(long key, int move, int points) throws IOException {
        Bucket bucket = buckets.get(bucketOf(key));
        ByteBuffer block = bucket.block().putLong(key).putChar((char) move).put((byte) points);
        if (!block.hasRemaining()) {
            bucket.spilledOffsets().add(overflow().position());
            block.flip();
            while (block.hasRemaining()) {
                overflow().write(block);
            }
            block.clear();
        }
    }

    void visit(int bucket, Visitor visitor) throws IOException {
        for (long offset : buckets.get(bucket).spilledOffsets()) {
            spilledBlock.clear();
            while (spilledBlock.hasRemaining()) {
                if (overflow().read(spilledBlock, offset + spilledBlock.position()) < 0) {
                    throw new EOFException("the book's temporary file was cut short");
                }
            }
            visit(spilledBlock, visitor);
        }
        visit(buckets.get(bucket).block(), visitor);
    }

    @Override
    public void close() throws IOException {
        if (overflow != null) {
            overflow.close();
        }
    }

    private static void visit(ByteBuffer block, Visitor visitor) {
        ByteBuffer filled = block.duplicate().flip();
        while (filled.hasRemaining()) {
            visitor.visit(filled.getLong(), filled.getChar(), filled.get());
        }
    }

    private FileChannel overflow() throws IOException {
        if (overflow == null) {
            overflow = FileChannel.open(Files.createTempFile("kancil", ".moves"), READ, WRITE, DELETE_ON_CLOSE);
        }
        return overflow;
    }
}
