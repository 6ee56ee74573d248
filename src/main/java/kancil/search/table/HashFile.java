package kancil.search.table;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import kancil.io.AtomicFile;
import kancil.io.BinaryFormat;

/** A transposition table on disk: a header that names the evaluation, the buckets, and a checksum of all that. */
public final class HashFile {
    private static final BinaryFormat FORMAT = new BinaryFormat("hash file", "KHSH", 1);
    private static final int NAME_BYTES = 48;
    private static final int HEADER_BYTES = BinaryFormat.HEADER_BYTES + NAME_BYTES + Long.BYTES;
    private static final int CHUNK_BUCKETS = 1 << 12;

    private HashFile() {}

    /** {@code evaluation} names, in ASCII, what the table's scores came from. */
    public static void save(TranspositionTable table, String evaluation, Path file) throws IOException {
        AtomicFile.write(file, plain -> {
            CheckedOutputStream out = new CheckedOutputStream(plain, new CRC32C());
            out.write(ByteBuffer.allocate(HEADER_BYTES)
                    .put(FORMAT.header())
                    .put(Arrays.copyOf(evaluation.getBytes(US_ASCII), NAME_BYTES))
                    .putLong(table.buckets())
                    .array());
            ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BUCKETS * TranspositionTable.BUCKET_BYTES);
            for (long bucket = 0; bucket < table.buckets(); ) {
                for (LongBuffer words = chunk.asLongBuffer(); words.hasRemaining(); bucket++) {
                    table.copyBucket(bucket, words);
                }
                out.write(chunk.array());
            }
            new DataOutputStream(plain).writeInt((int) out.getChecksum().getValue());
        });
    }

    /** Replaces the table's entries, whatever its size. A file that is refused leaves them as they were. */
    public static void load(TranspositionTable table, String evaluation, Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(file + " is not a regular file");
        }
        // One channel for both passes, so that another engine's save cannot come between them.
        try (FileChannel channel = FileChannel.open(file)) {
            InputStream in = Channels.newInputStream(channel);
            long buckets = verify(in, channel.size(), evaluation, file);
            channel.position(HEADER_BYTES);
            table.clear(0, 1);
            for (long bucket = 0; bucket < buckets; ) {
                for (LongBuffer words = ByteBuffer.wrap(readChunk(in)).asLongBuffer(); words.hasRemaining(); bucket++) {
                    table.restoreBucket(bucket, buckets, words);
                }
            }
        }
    }

    /** Reads a whole file, and returns the number of its buckets. */
    private static long verify(InputStream plain, long size, String evaluation, Path file) throws IOException {
        CheckedInputStream in = new CheckedInputStream(plain, new CRC32C());
        ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES));
        FORMAT.check(header, file.toString());
        long buckets = header.limit() < HEADER_BYTES ? 0 : header.getLong(HEADER_BYTES - Long.BYTES);
        long bodyBytes = size - HEADER_BYTES - Integer.BYTES;
        if (buckets <= 0 || buckets > bodyBytes / TranspositionTable.BUCKET_BYTES) {
            throw new IOException(file + " is cut short");
        }
        for (long bucket = 0; bucket < buckets; bucket += CHUNK_BUCKETS) {
            readChunk(in);
        }
        if (buckets % CHUNK_BUCKETS != 0
                || bodyBytes != buckets * TranspositionTable.BUCKET_BYTES
                || new DataInputStream(plain).readInt()
                        != (int) in.getChecksum().getValue()) {
            throw new IOException(file + " is damaged: its checksum or length is wrong");
        }
        String saved = new String(header.array(), BinaryFormat.HEADER_BYTES, NAME_BYTES, US_ASCII).trim();
        if (!saved.equals(evaluation)) {
            throw new IOException(file + " was saved with the " + saved + ", and not with the " + evaluation);
        }
        return buckets;
    }

    private static byte[] readChunk(InputStream in) throws IOException {
        return in.readNBytes(CHUNK_BUCKETS * TranspositionTable.BUCKET_BYTES);
    }
}
