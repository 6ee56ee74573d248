package kancil.syzygy;

import static kancil.syzygy.DamagedTableException.require;

/** Walks through a file once from its start, and refuses to leave it. */
final class FileCursor {
    private final MappedFile file;
    private long position;

    FileCursor(MappedFile file) {
        this.file = file;
    }

    MappedFile file() {
        return file;
    }

    int nextByte() {
        return file.byteAt(take(Byte.BYTES));
    }

    int nextShort() {
        return file.shortAt(take(Short.BYTES));
    }

    long nextInt() {
        return file.intAt(take(Integer.BYTES));
    }

    /** Steps over a stretch of the file and returns where it starts. */
    long take(long bytes) {
        require(bytes <= file.size() - position, "it is shorter than its header says");
        long start = position;
        position += bytes;
        return start;
    }

    void alignTo(int bytes) {
        take(Math.floorMod(-position, bytes));
    }
}
