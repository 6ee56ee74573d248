package kancil.train.data;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;
import kancil.io.BinaryFormat;

/** The frame of a training data file: a header, then games that each start with their length and checksum. */
final class DataFormat {
    static final BinaryFormat FORMAT = new BinaryFormat("training data file", "KDAT", 1);

    /** A game's length in bytes, its number of labelled positions, and its checksum. */
    static final int FRAME_BYTES = 3 * Integer.BYTES;

    static final int MAX_GAME_BYTES = 1 << 20;

    private DataFormat() {}

    static int checksum(ByteBuffer game) {
        CRC32C crc = new CRC32C();
        crc.update(game.duplicate());
        return (int) crc.getValue();
    }
}
