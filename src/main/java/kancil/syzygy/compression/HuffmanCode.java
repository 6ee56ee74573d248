package kancil.syzygy.compression;

import static kancil.syzygy.file.DamagedTableException.require;

import kancil.syzygy.file.FileCursor;

/**
 * A canonical Huffman code in which longer code words are the smaller numbers. The methods take the next 32 bits of
 * the stream as an unsigned number.
 */
final class HuffmanCode {
    static final int MAX_LENGTH = 32;

    private final int shortest;

    // Both are indexed by the length of a code word. The words are padded with zeros to 32 bits.
    private final long[] lowestWord;
    private final int[] lowestSymbol;

    HuffmanCode(FileCursor cursor) {
        int longest = cursor.nextByte();
        shortest = cursor.nextByte();
        require(0 < shortest && shortest <= longest && longest <= MAX_LENGTH, "its code lengths are impossible");
        lowestSymbol = new int[longest + 1];
        for (int length = shortest; length <= longest; length++) {
            lowestSymbol[length] = cursor.nextShort();
        }
        lowestWord = new long[longest + 1];
        for (int length = longest; length > shortest; length--) {
            long words = lowestSymbol[length - 1] - (long) lowestSymbol[length];
            require(words >= 0, "its code is out of order");
            lowestWord[length - 1] = lowestWord[length] + (words << (MAX_LENGTH - length));
        }
    }

    /** Returns the length of the code word with which the bits start. */
    int length(long bits) {
        int length = shortest;
        while (bits < lowestWord[length]) {
            length++;
        }
        return length;
    }

    int symbol(long bits, int length) {
        return lowestSymbol[length] + (int) ((bits - lowestWord[length]) >>> (MAX_LENGTH - length));
    }
}
