package kancil.eval.nnue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkFileTest {
    private final Network network = NeuralEvaluatorTest.randomNetwork(new Shape(32, 2, 4));
    private Path file;

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        file = folder.resolve("mine.knet");
        NetworkFile.write(network, file);
    }

    @Test
    void readsWhatItWrote() throws IOException {
        assertThat(NetworkFile.read(file).shape()).isEqualTo(network.shape());
        assertThat(NetworkFile.read(file).rows).isEqualTo(network.rows);
    }

    @ParameterizedTest
    @CsvSource({"0, false, 0, 1", "128, false, 0, 2", "128, true, 0, 3", "0, false, 16, 3"})
    void aNetworkHasTheEarliestVersionThatHoldsIt(int threatWidth, boolean motifs, int hidden, int version)
            throws IOException {
        Network written = NeuralEvaluatorTest.randomNetwork(new Shape(128, 1, 1, threatWidth, motifs, hidden));
        NetworkFile.write(written, file);
        assertThat(Files.readAllBytes(file)).startsWith('K', 'N', 'E', 'T', 0, 0, 0, version);
        assertThat(NetworkFile.read(file)).isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource({"0, is not a Kancil network", "7, has format version", "11, has a wrong shape", "5000, is damaged"})
    void aChangedByteIsRefusedByName(int offset, String reason) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[offset] ^= 4;
        Files.write(file, bytes);
        assertThatThrownBy(() -> NetworkFile.read(file)).hasMessageContaining("mine.knet " + reason);
    }

    @ParameterizedTest
    @CsvSource({"-1, is cut short", "1, is damaged"})
    void aWrongLengthIsRefusedByName(int change, String reason) throws IOException {
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) + change));
        assertThatThrownBy(() -> NetworkFile.read(file)).hasMessageContaining("mine.knet " + reason);
    }
}
