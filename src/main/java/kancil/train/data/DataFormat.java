package kancil.train.data;

import kancil.io.BinaryFormat;

/** The frame of a training data file: a header, then games that each start with their length and checksum. */
final class DataFormat {
    static final BinaryFormat FORMAT = new BinaryFormat("training data file", "KDAT", 1);

    /** A game's length in bytes, its number of labelled positions, and its checksum. */
    static final int FRAME_BYTES = 3 * Integer.BYTES;

    static final int MAX_GAME_BYTES = 1 << 20;

    private DataFormat() {}
}
