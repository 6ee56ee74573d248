package kancil.train.data;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static kancil.train.data.DataFormat.FRAME_BYTES;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import kancil.io.AtomicFile;

/** Appends games to a training data file, each in one write, so that the file is readable whenever the run ends. */
public final class DataWriter implements Closeable {
    private final FileChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocate(FRAME_BYTES + DataFormat.MAX_GAME_BYTES);
    private long games;
    private long positions;

    private DataWriter(FileChannel channel, long games, long positions) {
        this.channel = channel;
        this.games = games;
        this.positions = positions;
    }

    /** Opens a new file, or an existing one after its last whole game. */
    public static DataWriter open(Path file) throws IOException {
        if (Files.notExists(file) || Files.size(file) == 0) {
            ByteBuffer header = ByteBuffer.allocate(DataFormat.HEADER_BYTES);
            header.putInt(DataFormat.MAGIC).putInt(DataFormat.VERSION);
            AtomicFile.write(file, out -> out.write(header.array()));
        }
        long wholeBytes;
        DataWriter writer;
        // The reader closes first: on POSIX systems, closing any handle of a file drops the process's locks on it.
        try (DataReader existing = DataReader.open(file)) {
            wholeBytes = existing.wholeBytes();
            writer = new DataWriter(FileChannel.open(file, READ, WRITE), existing.games(), existing.positions());
        }
        if (!writer.lock()) {
            writer.close();
            throw new IOException(file + " is being written by another run");
        }
        writer.cutAt(wholeBytes, file);
        return writer;
    }

    public synchronized void append(LabelledGame game) throws IOException {
        GameCodec.write(game, buffer.clear().position(FRAME_BYTES));
        int length = buffer.flip().limit() - FRAME_BYTES;
        int checksum = DataFormat.checksum(buffer.slice(FRAME_BYTES, length));
        buffer.putInt(length).putInt(game.positions()).putInt(checksum).rewind();
        while (buffer.hasRemaining()) {
            channel.write(buffer);
        }
        games++;
        positions += game.positions();
    }

    /** Returns the number of games in the file, earlier runs included. */
    public synchronized long games() {
        return games;
    }

    /** Returns the number of labelled positions in the file, earlier runs included. */
    public synchronized long positions() {
        return positions;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    // The tail is most likely a torn write, but could be whole games behind a damaged length, so it is kept.
    private void cutAt(long wholeBytes, Path file) throws IOException {
        long tail = channel.size() - wholeBytes;
        if (tail > 0) {
            Path kept = file.resolveSibling(file.getFileName() + ".tail-" + wholeBytes);
            AtomicFile.write(kept, out -> channel.transferTo(wholeBytes, tail, Channels.newChannel(out)));
        }
        channel.truncate(wholeBytes).position(wholeBytes);
    }

    private boolean lock() throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldHere) {
            return false;
        }
    }
}
