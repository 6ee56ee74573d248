package kancil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kancil.notation.Fen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PerftCommandTest {
    @ParameterizedTest
    @ValueSource(strings = {"castling", "checks", "chess960", "en-passant", "pins", "promotion"})
    void ourSuitesPass(String name) {
        Run run = Run.of("perft", "--suite", Path.of("perft-suites", name + ".epd"));
        assertThat(run.out()).contains(" right, 0 wrong, 0 skipped");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void dividesAmongThreads() {
        assertThat(Run.of("perft", 3, "--divide", "--threads", 2).out().lines())
                .hasSize(21)
                .contains("e2e4: 600")
                .endsWith("Nodes searched: 8902");
    }

    @Test
    void aWrongCountFailsUnlessItIsSkipped(@TempDir Path folder) throws IOException {
        Path suite = Files.writeString(folder.resolve("s.epd"), "\uFEFF" + Fen.STANDARD + "; D1 20; D2 401 \r\n\r\n");
        Run run = Run.of("perft", "--suite", suite);
        assertThat(run.out()).contains("s.epd:1: depth 2 gives 400, not 401");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(Run.of("perft", "--suite", suite, "--max-nodes", 400).exitCode())
                .isZero();
    }

    @Test
    void badInputNamesItsCause(@TempDir Path folder) throws IOException {
        assertThat(Run.of("perft").exitCode()).isEqualTo(2);
        assertThat(Run.of("perft", 1, "--threads", 0).exitCode()).isEqualTo(2);
        assertThat(Run.of("perft", 1, "--fen", "8/8/8/8/8/8/8/7k w").err()).contains("no white king");
        assertThat(Run.of("perft", "--suite", folder.resolve("none")).err()).contains("none does not exist");
        Path suite = Files.writeString(folder.resolve("s.epd"), "\n" + Fen.STANDARD + " ;D1 many");
        assertThat(Run.of("perft", "--suite", suite).err()).contains("s.epd:2: expected a depth and a count");
    }
}
