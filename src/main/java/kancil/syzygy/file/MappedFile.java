package kancil.syzygy.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** A read-only file of any size as unsigned little-endian numbers. Any number of threads may read it. */
public final class MappedFile {
    /** One buffer ends at 2 GB, so a file is mapped in windows of 1 GB. */
    public static final int WINDOW_BITS = 30;

    /** Each window reaches so far into the next that no number lies across two. */
    private static final int OVERLAP = Integer.BYTES - 1;

    private final ByteBuffer[] windows;
    private final int windowBits;
    private final long size;

    public MappedFile(Path path, int windowBits) throws IOException {
        this.windowBits = windowBits;
        try (FileChannel channel = FileChannel.open(path)) {
            size = channel.size();
            windows = new ByteBuffer[Math.toIntExact((size >>> windowBits) + 1)];
            for (int window = 0; window < windows.length; window++) {
                long start = (long) window << windowBits;
                long length = Math.min(size - start, (1L << windowBits) + OVERLAP);
                windows[window] = channel.map(FileChannel.MapMode.READ_ONLY, start, length)
                        .order(ByteOrder.LITTLE_ENDIAN);
            }
        }
    }

    long size() {
        return size;
    }

    public int byteAt(long position) {
        return Byte.toUnsignedInt(window(position).get(offset(position)));
    }

    public int shortAt(long position) {
        return Short.toUnsignedInt(window(position).getShort(offset(position)));
    }

    public long intAt(long position) {
        return Integer.toUnsignedLong(window(position).getInt(offset(position)));
    }

    public long bigEndianIntAt(long position) {
        return Integer.toUnsignedLong(Integer.reverseBytes(window(position).getInt(offset(position))));
    }

    private ByteBuffer window(long position) {
        return windows[(int) (position >>> windowBits)];
    }

    private int offset(long position) {
        return (int) position & ((1 << windowBits) - 1);
    }
}
