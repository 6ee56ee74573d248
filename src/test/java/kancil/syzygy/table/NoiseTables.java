package kancil.syzygy.table;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Random;
import kancil.board.Piece;
import kancil.syzygy.index.IndexLayout;
import kancil.syzygy.index.LeadingPawns;
import kancil.syzygy.index.MaterialKey;

/**
 * Writes well-formed tables whose values are random. They stand in for real ones that are too large to keep: two
 * readers agree on them only if they compute the same indices. The men are FEN letters in the header's order.
 */
public final class NoiseTables {
    private static final int BLOCK_BITS = 10;
    private static final int SPAN_BITS = 19;
    private static final int CODE_BITS = 2;
    private static final int VALUES_IN_BLOCK = (Byte.SIZE << BLOCK_BITS) / CODE_BITS;
    private static final int BLOCKS_IN_SPAN = (1 << SPAN_BITS) / VALUES_IN_BLOCK;
    private static final int BLOCKS = 2 * BLOCKS_IN_SPAN;
    private static final int WIDE_LISTS_AND_WINS_IN_PLIES = 2 | 4 | 16;

    private final String men;
    private final int[] digits;
    private final int[] pieces;
    private final MaterialKey material;
    private final Random random = new Random(1);
    private long unusedBlocks;

    /** Takes the men, and the digits of the leaders and of the other side's pawns. */
    public NoiseTables(String men, int... digits) {
        this.men = men;
        this.digits = digits;
        pieces = men.chars().map(letter -> Piece.fromLetter((char) letter)).toArray();
        material = MaterialKey.of(pieces);
    }

    public String men() {
        return men;
    }

    /** Puts a hole of so many gigabytes before the values of each section, which takes no room on disk. */
    public NoiseTables withHoles(int gigabytes) {
        unusedBlocks = (long) gigabytes << (30 - BLOCK_BITS);
        return this;
    }

    public Path writeWdl(Path folder) throws IOException {
        return write(folder, TableKind.WDL, material.isSymmetric() ? 1 : 2);
    }

    public Path writeDtz(Path folder) throws IOException {
        return write(folder, TableKind.DTZ, 1);
    }

    private Path write(Path folder, TableKind kind, int sides) throws IOException {
        int files = material.sidesWithPawns() > 0 ? LeadingPawns.FILES : 1;
        Path path = folder.resolve(kind.fileName(material));
        try (FileChannel out = FileChannel.open(
                path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SPARSE)) {
            write(out, header(kind, files, sides));
            for (int section = 0; section < files * sides; section++) {
                write(out, signposts(new IndexLayout(pieces, digits, section / sides).size()));
            }
            for (int section = 0; section < files * sides; section++) {
                ByteBuffer counts = buffer(Short.BYTES * BLOCKS);
                while (counts.hasRemaining()) {
                    counts.putShort((short) (VALUES_IN_BLOCK - 1));
                }
                write(out.position(out.position() + Short.BYTES * unusedBlocks), counts);
            }
            out.position((out.position() + 63) & -64);
            for (int section = 0; section < files * sides; section++) {
                write(out.position(out.position() + (unusedBlocks << BLOCK_BITS)), noise(BLOCKS << BLOCK_BITS));
            }
            write(out, noise(16));
        }
        return path;
    }

    private ByteBuffer header(TableKind kind, int files, int sides) {
        ByteBuffer header = buffer(1024).putInt((int) kind.magic());
        header.put((byte) ((sides - 1) | (files > 1 ? 2 : 0) | (pieces.length << 4)));
        for (int file = 0; file < files; file++) {
            Arrays.stream(digits).forEach(digit -> header.put((byte) (digit * 0x11)));
            Arrays.stream(pieces)
                    .forEach(piece -> header.put((byte) ((Piece.type(piece) + 1 + 8 * Piece.color(piece)) * 0x11)));
        }
        header.position((header.position() + 1) & -2);
        int[] values = kind == TableKind.WDL ? new int[] {0, 1, 3, 4} : new int[] {0, 1, 2, 3};
        for (int section = 0; section < files * sides; section++) {
            header.put((byte) (kind == TableKind.DTZ ? WIDE_LISTS_AND_WINS_IN_PLIES : 0));
            header.put(new byte[] {BLOCK_BITS, SPAN_BITS, 0}).putInt((int) (unusedBlocks + BLOCKS));
            header.put(new byte[] {CODE_BITS, CODE_BITS, 0, 0}).putShort((short) values.length);
            Arrays.stream(values).forEach(value -> header.put((byte) value).putShort((short) 0xfff0));
        }
        for (int list = 0; kind == TableKind.DTZ && list < 4 * files; list++) {
            header.putShort((short) values.length);
            random.ints(values.length, 0, 500).forEach(distance -> header.putShort((short) distance));
        }
        return header;
    }

    // All spans share the same few blocks.
    private ByteBuffer signposts(long size) {
        ByteBuffer signposts = buffer(6 * (int) (((size - 1) >> SPAN_BITS) + 1));
        while (signposts.hasRemaining()) {
            signposts.putInt((int) unusedBlocks + BLOCKS_IN_SPAN / 2 + random.nextInt(BLOCKS_IN_SPAN - 1));
            signposts.putShort((short) random.nextInt(VALUES_IN_BLOCK));
        }
        return signposts;
    }

    private ByteBuffer noise(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return buffer(length).put(bytes);
    }

    private static ByteBuffer buffer(int capacity) {
        return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void write(FileChannel out, ByteBuffer filled) throws IOException {
        filled.flip();
        while (filled.hasRemaining()) {
            out.write(filled);
        }
    }
}
