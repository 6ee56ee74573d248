package kancil.syzygy.file;

import static kancil.syzygy.file.DamagedTableException.require;

/** Walks through a file once from its start, and refuses to leave it. */
public final class FileCursor {
    private final MappedFile file;
    private long position;

    public FileCursor(MappedFile file) {
        this.file = file;
    }

    public MappedFile file() {
        return file;
    }

    public int nextByte() {
        return file.byteAt(take(Byte.BYTES));
    }

    public int nextShort() {
        return file.shortAt(take(Short.BYTES));
    }

    public long nextInt() {
        return file.intAt(take(Integer.BYTES));
    }

    /** Steps over a stretch of the file and returns where it starts. */
    public long take(long bytes) {
        require(bytes <= file.size() - position, "it is shorter than its header says");
        long start = position;
        position += bytes;
        return start;
    }

    public void alignTo(int bytes) {
        take(Math.floorMod(-position, bytes));
    }
}
