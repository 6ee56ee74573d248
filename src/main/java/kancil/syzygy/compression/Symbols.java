package kancil.syzygy.compression;

import static kancil.syzygy.file.DamagedTableException.require;

import kancil.syzygy.file.FileCursor;
import kancil.syzygy.file.MappedFile;

/** The dictionary of a table. A symbol stands for a run of values: one value, or the runs of two other symbols. */
final class Symbols {
    private static final int ENTRY_BYTES = 3;
    private static final int HALF_BITS = 12;
    private static final int HALF_MASK = (1 << HALF_BITS) - 1;

    /** As an entry's right half, says that the left half is a value. */
    private static final int NO_SYMBOL = HALF_MASK;

    private static final int LONGEST_RUN = 256;

    private final MappedFile file;
    private final long entries;
    private final short[] runLengths;

    Symbols(FileCursor cursor) {
        file = cursor.file();
        runLengths = new short[cursor.nextShort()];
        entries = cursor.take((long) ENTRY_BYTES * runLengths.length);
        cursor.alignTo(Short.BYTES);
        for (int symbol = 0; symbol < runLengths.length; symbol++) {
            measure(symbol, 0);
        }
    }

    int runLength(int symbol) {
        require(0 <= symbol && symbol < runLengths.length, "it uses a symbol that it does not define");
        return runLengths[symbol];
    }

    /** Returns the value at an offset into a symbol's run. */
    int value(int symbol, int offset) {
        while (runLengths[symbol] > 1) {
            int left = left(symbol);
            if (offset < runLengths[left]) {
                symbol = left;
            } else {
                offset -= runLengths[left];
                symbol = right(symbol);
            }
        }
        return left(symbol);
    }

    private int measure(int symbol, int depth) {
        if (runLength(symbol) == 0) {
            require(depth < LONGEST_RUN, "a symbol contains itself");
            int length = right(symbol) == NO_SYMBOL
                    ? 1
                    : measure(left(symbol), depth + 1) + measure(right(symbol), depth + 1);
            require(length <= LONGEST_RUN, "a symbol is too long");
            runLengths[symbol] = (short) length;
        }
        return runLengths[symbol];
    }

    private int left(int symbol) {
        return file.shortAt(entries + (long) ENTRY_BYTES * symbol) & HALF_MASK;
    }

    private int right(int symbol) {
        return file.shortAt(entries + (long) ENTRY_BYTES * symbol + 1) >>> (Short.SIZE - HALF_BITS);
    }
}
