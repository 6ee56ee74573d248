package kancil.train.network;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import kancil.eval.nnue.Shape;
import kancil.io.AtomicFile;
import kancil.io.BinaryFormat;

/** All that a training run has reached, and its file, from which an interrupted run goes on. */
public final class Checkpoint {
    private static final BinaryFormat FORMAT = new BinaryFormat("checkpoint", "KCHK", 3);

    /** A parameter and the optimiser's two moments of it. */
    private static final long BYTES_PER_PARAMETER = 3L * Float.BYTES;

    /** The mean losses after this many positions. */
    record Loss(long positions, double training, double validation) {}

    final FloatNetwork model;
    final AdamW optimiser;
    final List<Loss> losses = new ArrayList<>();
    long steps;
    long positions;

    /** Starts a run. */
    public Checkpoint(FloatNetwork model) {
        this.model = model;
        optimiser = new AdamW(model.parameters);
    }

    public static Checkpoint read(Path file) throws IOException {
        try (CheckedInputStream checked =
                new CheckedInputStream(new BufferedInputStream(Files.newInputStream(file)), new CRC32C())) {
            DataInputStream in = new DataInputStream(checked);
            int version = FORMAT.check(ByteBuffer.wrap(in.readNBytes(BinaryFormat.HEADER_BYTES)), file.toString());
            Shape shape = Shape.read(in, version);
            if (Files.size(file) < shape.parameters() * BYTES_PER_PARAMETER) {
                throw new IOException(file + " is too short for a network of " + shape);
            }
            Checkpoint checkpoint = new Checkpoint(new FloatNetwork(shape));
            checkpoint.readState(in);
            if ((int) checked.getChecksum().getValue() != in.readInt()) {
                throw new IOException(file + " is damaged: its checksum is wrong");
            }
            return checkpoint;
        } catch (EOFException | IllegalArgumentException fault) {
            throw new IOException(file + " is cut short or damaged", fault);
        }
    }

    public Shape shape() {
        return model.shape;
    }

    void write(Path file) throws IOException {
        AtomicFile.write(file, stream -> {
            CheckedOutputStream checked = new CheckedOutputStream(stream, new CRC32C());
            DataOutputStream out = new DataOutputStream(checked);
            out.write(FORMAT.header(shape().formatVersion()));
            shape().write(out);
            writeState(out);
            out.writeInt((int) checked.getChecksum().getValue());
        });
    }

    private void writeState(DataOutputStream out) throws IOException {
        out.writeLong(steps);
        out.writeLong(positions);
        for (float[] values : arrays()) {
            ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES);
            bytes.asFloatBuffer().put(values);
            out.write(bytes.array());
        }
        out.writeInt(losses.size());
        for (Loss loss : losses) {
            out.writeLong(loss.positions());
            out.writeDouble(loss.training());
            out.writeDouble(loss.validation());
        }
    }

    private void readState(DataInputStream in) throws IOException {
        steps = in.readLong();
        positions = in.readLong();
        for (float[] values : arrays()) {
            byte[] bytes = new byte[values.length * Float.BYTES];
            in.readFully(bytes);
            ByteBuffer.wrap(bytes).asFloatBuffer().get(values);
        }
        for (int left = in.readInt(); left > 0; left--) {
            losses.add(new Loss(in.readLong(), in.readDouble(), in.readDouble()));
        }
    }

    private List<float[]> arrays() {
        return List.of(model.parameters, optimiser.momentum, optimiser.variance);
    }
}
