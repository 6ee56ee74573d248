package kancil.syzygy.table;

import kancil.syzygy.index.MaterialKey;

/** The two files that an ending has. */
public enum TableKind {
    /** Win, draw or loss. */
    WDL(".rtbw", 0x5d23e871L),
    /** Distance to zeroing: the plies until a capture, a pawn move or mate. */
    DTZ(".rtbz", 0xa50c66d7L);

    private final String extension;
    private final long magic;

    TableKind(String extension, long magic) {
        this.extension = extension;
        this.magic = magic;
    }

    String fileName(MaterialKey material) {
        return material.name() + extension;
    }

    /** Returns the number with which every such file starts. */
    long magic() {
        return magic;
    }
}
