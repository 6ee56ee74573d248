package kancil.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;

/**
 * How each of our binary files starts: four letters and a version.
 *
 * @param kind what such a file is called in messages
 * @param version the latest; they count from 1, and all are read
 */
public record BinaryFormat(String kind, String letters, int version) {
    public static final int HEADER_BYTES = 2 * Integer.BYTES;

    /** Returns the CRC-32C of the remaining bytes, and leaves them unread. */
    public static int checksum(ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes.duplicate());
        return (int) crc.getValue();
    }

    public byte[] header() {
        return header(version);
    }

    /** Returns the header of an earlier version, for what that can hold: earlier releases then open the file too. */
    public byte[] header(int written) {
        return ByteBuffer.allocate(HEADER_BYTES)
                .put(letters.getBytes(StandardCharsets.US_ASCII))
                .putInt(written)
                .array();
    }

    /** Takes the header from a file's first bytes and returns its version, or fails with the name and what is wrong. */
    public int check(ByteBuffer start, String file) throws IOException {
        if (start.remaining() < HEADER_BYTES
                || start.getInt() != ByteBuffer.wrap(header()).getInt()) {
            throw new IOException(file + " is not a Kancil " + kind);
        }
        int found = start.getInt();
        if (found < 1 || found > version) {
            String verdict = found > version ? "needs a later Kancil" : "does not exist, so the file is damaged";
            throw new IOException(file + " has format version " + found + ", which " + verdict);
        }
        return found;
    }
}
