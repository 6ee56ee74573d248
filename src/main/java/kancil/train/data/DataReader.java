package kancil.train.data;

import static kancil.io.BinaryFormat.HEADER_BYTES;
import static kancil.train.data.DataFormat.FRAME_BYTES;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.LongStream;
import kancil.io.BinaryFormat;

/**
 * Reads the games of a training data file in any order, from any thread. A last game that is cut short, as a killed
 * or running generator leaves it, is not counted.
 */
public final class DataReader implements Closeable {
    private final Path file;
    private final FileChannel channel;

    /** Where each game starts, and then where the last one ends. */
    private final long[] bounds;

    private long positions;

    DataReader(Path file, FileChannel channel) throws IOException {
        this.file = file;
        this.channel = channel;
        DataFormat.FORMAT.check(read(0, (int) Math.min(HEADER_BYTES, channel.size())), file.toString());
        bounds = findGames();
    }

    public static DataReader open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, where a file is needed");
        }
        FileChannel channel = FileChannel.open(file);
        try {
            return new DataReader(file, channel);
        } catch (IOException trouble) {
            channel.close();
            throw trouble;
        }
    }

    /** Tells whether any game of a file labels branches. A game's result says nothing of moves that were not played. */
    public static boolean hasBranches(Path file) throws IOException {
        try (DataReader reader = open(file)) {
            for (int game = 0; game < reader.games(); game++) {
                if (reader.game(game).plies().stream()
                        .anyMatch(ply -> !ply.branches().isEmpty())) {
                    return true;
                }
            }
            return false;
        }
    }

    public int games() {
        return bounds.length - 1;
    }

    /** Returns the number of labelled positions in all games. */
    public long positions() {
        return positions;
    }

    public LabelledGame game(int index) throws IOException {
        long start = bounds[Objects.checkIndex(index, games())];
        ByteBuffer bytes = read(start, (int) (bounds[index + 1] - start));
        int checksum = bytes.position(FRAME_BYTES - Integer.BYTES).getInt();
        if (checksum != BinaryFormat.checksum(bytes)) {
            throw damaged(start);
        }
        try {
            return GameCodec.read(bytes);
        } catch (BufferUnderflowException | IllegalArgumentException fault) {
            throw damaged(start);
        }
    }

    /** Replays a game and shows each labelled position. */
    public void visit(int index, LabelledGame.Visitor visitor) throws IOException {
        replay(index, (board, ply, halfPoints) -> ply.visit(board, halfPoints, visitor));
    }

    public void replay(int index, LabelledGame.PlyVisitor visitor) throws IOException {
        try {
            game(index).replay(visitor);
        } catch (IllegalArgumentException unplayable) {
            throw damaged(bounds[index]);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    /** Returns the size of the file up to the end of its last whole game. */
    long wholeBytes() {
        return bounds[games()];
    }

    private long[] findGames() throws IOException {
        long size = channel.size();
        long at = HEADER_BYTES;
        LongStream.Builder found = LongStream.builder().add(at);
        while (at + FRAME_BYTES <= size) {
            ByteBuffer frame = read(at, FRAME_BYTES);
            int length = frame.getInt();
            int labelled = frame.getInt();
            if (length == 0 && isZeroFrom(at, size)) {
                break;
            }
            if (length <= 0 || length > DataFormat.MAX_GAME_BYTES || labelled < 0 || labelled > length) {
                throw damaged(at);
            }
            at += FRAME_BYTES + length;
            if (at <= size) {
                found.add(at);
                positions += labelled;
            }
        }
        return found.build().toArray();
    }

    // A crash of the machine can leave a file longer than what was written to it.
    private boolean isZeroFrom(long start, long end) throws IOException {
        for (long at = start; at < end; at += DataFormat.MAX_GAME_BYTES) {
            int length = (int) Math.min(DataFormat.MAX_GAME_BYTES, end - at);
            if (!read(at, length).equals(ByteBuffer.allocate(length))) {
                return false;
            }
        }
        return true;
    }

    private ByteBuffer read(long start, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes, start + bytes.position()) < 0) {
                throw new EOFException(file + " shrank while it was being read");
            }
        }
        return bytes.flip();
    }

    private IOException damaged(long at) {
        return new IOException(file + " is damaged in the game at byte " + at);
    }
}
