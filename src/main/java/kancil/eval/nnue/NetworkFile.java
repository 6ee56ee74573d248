package kancil.eval.nnue;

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
    private static final BinaryFormat FORMAT = new BinaryFormat("network", "KNET", 1);
    private static final int HEADER_BYTES = BinaryFormat.HEADER_BYTES + 4 * Integer.BYTES;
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
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).put(FORMAT.header());
        header.putInt(shape.width()).putInt(shape.kingBuckets()).putInt(shape.outputBuckets());
        header.putInt(BinaryFormat.checksum(body));
        AtomicFile.write(file, out -> {
            out.write(header.array());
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

    private static Network read(InputStream in, String name) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES));
        FORMAT.check(header, name);
        if (header.limit() < HEADER_BYTES) {
            throw new IOException(name + " is cut short");
        }
        Shape shape;
        try {
            shape = new Shape(header.getInt(), header.getInt(), header.getInt());
        } catch (IllegalArgumentException fault) {
            throw new IOException(name + " has a wrong shape: " + fault.getMessage(), fault);
        }
        byte[] body = in.readNBytes(shape.parameters() * Short.BYTES);
        if (body.length < shape.parameters() * Short.BYTES) {
            throw new IOException(name + " is cut short");
        }
        if (BinaryFormat.checksum(ByteBuffer.wrap(body)) != header.getInt() || in.read() >= 0) {
            throw new IOException(name + " is damaged: its checksum or length is wrong");
        }
        short[] parameters = new short[shape.parameters()];
        ByteBuffer.wrap(body).asShortBuffer().get(parameters);
        return new Network(shape, parameters);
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
