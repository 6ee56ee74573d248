package kancil.book;

import java.nio.ByteBuffer;

/**
 * Sixteen big-endian bytes of a book, which is such entries in the order of their unsigned keys.
 *
 * @param learning a field that other programs use
 */
record BookEntry(long key, int move, int weight, int learning) {
    static final int BYTES = 16;
    static final int MAX_WEIGHT = 0xffff;

    /** Entries under this key hold the text of an optional header. */
    static final long HEADER_KEY = 0;

    static BookEntry read(ByteBuffer bytes) {
        return new BookEntry(bytes.getLong(), bytes.getChar(), bytes.getChar(), bytes.getInt());
    }

    byte[] toBytes() {
        return ByteBuffer.allocate(BYTES)
                .putLong(key)
                .putChar((char) move)
                .putChar((char) weight)
                .putInt(learning)
                .array();
    }
}
