package kancil.eval.nnue;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Objects;
import kancil.io.AtomicFile;
import kancil.io.BinaryFormat;

/** Reads and writes networks: a header with version, shape and checksum, then the parameters. */
public final class NetworkFile {
    private static final BinaryFormat FORMAT = new BinaryFormat("network", "KNET", 3);
    private static final String SHIPPED = "default.knet";

    private NetworkFile() {}

    /** Returns the network in the jar, which is read once. */
    public static Network shipped() {
        return Shipped.NETWORK;
    }

    /** Reads a network, or fails with the file's name and what is wrong with it. */
    public static Network read(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(file + " is not a regular file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    public static void write(Network network, Path file) throws IOException {
        Shape shape = network.shape();
        ByteBuffer body = body(network);
        AtomicFile.write(file, stream -> {
            DataOutputStream out = new DataOutputStream(stream);
            out.write(FORMAT.header(shape.formatVersion()));
            shape.write(out);
            out.writeInt(BinaryFormat.checksum(body));
            out.write(body.array(), body.arrayOffset(), body.capacity());
        });
    }

    /** Returns the checksum that the network's file holds, in hexadecimal. */
    public static String checksum(Network network) {
        return HexFormat.of().toHexDigits(BinaryFormat.checksum(body(network)));
    }

    private static ByteBuffer body(Network network) {
        Shape shape = network.shape();
        ByteBuffer body = ByteBuffer.allocate(shape.parameters() * Short.BYTES);
        body.asShortBuffer().put(network.rows, Network.rowStart(0, shape.width()), shape.parameters());
        return body;
    }

    private static Network read(InputStream stream, String name) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        int version = FORMAT.check(ByteBuffer.wrap(in.readNBytes(BinaryFormat.HEADER_BYTES)), name);
        try {
            Shape shape = Shape.read(in, version);
            int checksum = in.readInt();
            ByteBuffer body = ByteBuffer.wrap(in.readNBytes(shape.parameters() * Short.BYTES));
            if (body.capacity() < shape.parameters() * Short.BYTES) {
                throw new EOFException();
            }
            if (BinaryFormat.checksum(body) != checksum || in.read() >= 0) {
                throw new IOException(name + " is damaged: its checksum or length is wrong");
            }
            short[] parameters = new short[shape.parameters()];
            body.asShortBuffer().get(parameters);
            return new Network(shape, parameters);
        } catch (EOFException early) {
            throw new IOException(name + " is cut short", early);
        } catch (IllegalArgumentException fault) {
            throw new IOException(name + " has a wrong shape: " + fault.getMessage(), fault);
        }
    }

    private static final class Shipped {
        static final Network NETWORK = load();

        private static Network load() {
            try (InputStream in = Objects.requireNonNull(NetworkFile.class.getResourceAsStream(SHIPPED), SHIPPED)) {
                return read(in, SHIPPED);
            } catch (IOException trouble) {
                throw new UncheckedIOException(trouble);
            }
        }
    }
}
