package kancil.train.data;

import static java.nio.file.StandardOpenOption.CREATE;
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
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import kancil.io.AtomicFile;
import kancil.io.BinaryFormat;

/** Appends games to a training data file, each in one write, so that the file is readable whenever the run ends. */
public final class DataWriter implements Closeable {
    private final FileChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocate(FRAME_BYTES + DataFormat.MAX_GAME_BYTES);
    private long games;
    private long positions;

    private DataWriter(Path file, FileChannel channel) throws IOException {
        this.channel = channel;
        if (!lock()) {
            throw new IOException(file + " is being written by another run");
        }
        if (channel.size() == 0) {
            channel.write(ByteBuffer.wrap(DataFormat.FORMAT.header()));
        }
        // The reader shares the channel: on POSIX systems, closing any handle of a file drops the process's locks.
        DataReader existing = new DataReader(file, channel);
        games = existing.games();
        positions = existing.positions();
        cutAt(existing.wholeBytes(), file);
    }

    /** Opens a new file, or an existing one after its last whole game. */
    public static DataWriter open(Path file) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString());
        }
        FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE);
        try {
            return new DataWriter(file, channel);
        } catch (IOException trouble) {
            channel.close();
            throw trouble;
        }
    }

    public synchronized void append(LabelledGame game) throws IOException {
        GameCodec.write(game, buffer.clear().position(FRAME_BYTES));
        int length = buffer.flip().limit() - FRAME_BYTES;
        int checksum = BinaryFormat.checksum(buffer.slice(FRAME_BYTES, length));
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

    public synchronized String summary() {
        return positions + " positions from " + games + " games";
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    // The tail is most likely a torn write, but could be whole games behind a damaged length, so it is kept.
    private void cutAt(long wholeBytes, Path file) throws IOException {
        if (channel.size() > wholeBytes) {
            String name = file.getFileName() + ".tail-" + wholeBytes;
            Path kept = file.resolveSibling(name);
            for (int copy = 2; Files.exists(kept); copy++) {
                kept = file.resolveSibling(name + "-" + copy);
            }
            AtomicFile.write(kept, Channels.newInputStream(channel.position(wholeBytes))::transferTo);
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
