package kancil.syzygy.compression;

import static kancil.syzygy.file.DamagedTableException.require;

import kancil.syzygy.file.FileCursor;
import kancil.syzygy.file.MappedFile;

/**
 * Values packed as Huffman-coded {@link Symbols} into blocks of equal size. A list gives the number of values in each
 * block, and a signpost for each span of indices gives the block and offset of the value in the span's middle.
 *
 * <p>A file has the headers of all its sections first, then all signposts, all counts and all blocks. So the parser
 * calls the three {@code locate} methods in turn before it lets anyone read.
 */
public final class CompressedValues implements Values {
    public static final int BLOCK_ALIGNMENT = 64;

    private static final int SIGNPOST_BYTES = Integer.BYTES + Short.BYTES;
    private static final int MAX_BLOCK_BITS = 16;
    private static final int MAX_SPAN_BITS = 30;
    private static final String BAD_SIGNPOST = "its index points outside the data";
    private static final String BAD_BLOCK = "a block does not hold the values that it should";

    private final MappedFile file;
    private final long size;
    private final int blockBits;
    private final int spanBits;
    private final long blockCount;

    /** Includes blocks that do not exist, since the middle of the last span may lie past the last value. */
    private final long countedBlocks;

    private final HuffmanCode code;
    private final Symbols symbols;

    private long signposts;
    private long counts;
    private long blocks;

    public CompressedValues(FileCursor cursor, long size) {
        this.size = size;
        file = cursor.file();
        blockBits = cursor.nextByte();
        spanBits = cursor.nextByte();
        require(
                blockBits <= MAX_BLOCK_BITS && 0 < spanBits && spanBits <= MAX_SPAN_BITS,
                "its block size is impossible");
        int imaginaryBlocks = cursor.nextByte();
        blockCount = cursor.nextInt();
        countedBlocks = blockCount + imaginaryBlocks;
        code = new HuffmanCode(cursor);
        symbols = new Symbols(cursor);
    }

    public void locateSignposts(FileCursor cursor) {
        signposts = cursor.take(SIGNPOST_BYTES * (((size - 1) >>> spanBits) + 1));
    }

    public void locateCounts(FileCursor cursor) {
        counts = cursor.take(Short.BYTES * countedBlocks);
    }

    public void locateBlocks(FileCursor cursor) {
        cursor.alignTo(BLOCK_ALIGNMENT);
        blocks = cursor.take(blockCount << blockBits);
    }

    @Override
    public int get(long index) {
        long signpost = signposts + SIGNPOST_BYTES * (index >>> spanBits);
        int span = 1 << spanBits;
        long block = file.intAt(signpost);
        int offset = file.shortAt(signpost + Integer.BYTES) + (int) (index & (span - 1)) - span / 2;
        while (offset < 0) {
            offset += valuesIn(--block);
        }
        while (offset >= valuesIn(block)) {
            offset -= valuesIn(block++);
        }
        require(block < blockCount, BAD_SIGNPOST);
        return decode(block, offset);
    }

    private int valuesIn(long block) {
        require(0 <= block && block < countedBlocks, BAD_SIGNPOST);
        return file.shortAt(counts + Short.BYTES * block) + 1;
    }

    // Any bits decode to something, so this reads on to the block's last value: only zeros may follow it. The run of
    // the last symbol may overshoot, since that can save bits.
    private int decode(long block, int offset) {
        long next = blocks + (block << blockBits);
        long bits = 0;
        int bitsHeld = 0;
        int bitsLeft = Byte.SIZE << blockBits;
        int count = valuesIn(block);
        int decoded = 0;
        int value = 0;
        while (decoded < count) {
            if (bitsHeld < Integer.SIZE) {
                bits |= file.bigEndianIntAt(next) << (Integer.SIZE - bitsHeld);
                bitsHeld += Integer.SIZE;
                next += Integer.BYTES;
            }
            int length = code.length(bits >>> Integer.SIZE);
            int symbol = code.symbol(bits >>> Integer.SIZE, length);
            bits <<= length;
            bitsHeld -= length;
            bitsLeft -= length;
            require(bitsLeft >= 0, BAD_BLOCK);
            int run = symbols.runLength(symbol);
            if (decoded <= offset && offset < decoded + run) {
                value = symbols.value(symbol, offset - decoded);
            }
            decoded += run;
        }
        require(Long.numberOfLeadingZeros(bits) >= Math.min(bitsLeft, bitsHeld), BAD_BLOCK);
        return value;
    }
}
