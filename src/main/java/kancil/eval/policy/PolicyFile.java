package kancil.eval.policy;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Objects;
import kancil.io.AtomicFile;
import kancil.io.BinaryFormat;

/** The policy's weights in the jar: a header with a version, then the shorts. No user's file is ever read as one. */
public final class PolicyFile {
    private static final BinaryFormat FORMAT = new BinaryFormat("policy", "KPOL", 1);
    private static final String SHIPPED = "default.kpol";

    private PolicyFile() {}

    static short[] shipped() {
        return Shipped.WEIGHTS;
    }

    public static void write(short[] weights, Path file) throws IOException {
        ByteBuffer body = ByteBuffer.allocate(weights.length * Short.BYTES);
        body.asShortBuffer().put(weights);
        AtomicFile.write(file, out -> {
            out.write(FORMAT.header());
            out.write(body.array());
        });
    }

    private static final class Shipped {
        static final short[] WEIGHTS = load();

        private static short[] load() {
            try (InputStream in = Objects.requireNonNull(PolicyFile.class.getResourceAsStream(SHIPPED), SHIPPED)) {
                FORMAT.check(ByteBuffer.wrap(in.readNBytes(BinaryFormat.HEADER_BYTES)), SHIPPED);
                short[] weights = new short[PolicyInputs.WEIGHTS];
                ByteBuffer.wrap(in.readAllBytes()).asShortBuffer().get(weights);
                return weights;
            } catch (IOException trouble) {
                throw new UncheckedIOException(trouble);
            }
        }
    }
}
