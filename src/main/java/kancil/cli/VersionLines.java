package kancil.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import kancil.engine.Engine;
import kancil.eval.nnue.NetworkFile;
import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints: enough to tell any two builds apart. */
final class VersionLines implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
        return new String[] {
            Engine.NAME + " " + Engine.VERSION,
            "commit " + commit(),
            "network " + NetworkFile.checksum(NetworkFile.shipped())
        };
    }

    /** The build writes it, if it is made in a clone. */
    private static String commit() throws IOException {
        try (InputStream in = VersionLines.class.getResourceAsStream("commit.txt")) {
            String commit = in == null ? "" : new String(in.readAllBytes(), US_ASCII).strip();
            return commit.isEmpty() ? "unknown" : commit;
        }
    }
}
