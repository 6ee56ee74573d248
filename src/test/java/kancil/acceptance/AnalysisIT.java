package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kancil.support.Acceptance;
import kancil.support.Acceptance.Finished;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class AnalysisIT {
    private static final String COMPARE = """
            import sys, chess.pgn
            before, after = (chess.pgn.read_game(open(name)) for name in sys.argv[1:])
            assert not after.errors
            assert after.headers["Annotator"] == before.headers.pop("Annotator") + ", Kancil"
            assert before.headers.items() <= after.headers.items()
            assert [(n.move, n.clock()) for n in before.mainline()] == [(n.move, n.clock()) for n in after.mainline()]
            assert all(n.eval() is not None or n.board().is_checkmate() for n in after.mainline())
            assert any(len(n.variations) > 1 for n in after.mainline())
            """;

    private final Path game = Acceptance.data("pgn/lichess-clocks.pgn");

    @TempDir
    Path folder;

    @Test
    void pythonChessReadsTheScoresBesideTheClocks() throws Exception {
        Path output = folder.resolve("out.pgn");
        Finished annotated = Acceptance.run(Acceptance.kancil("annotate", game, "-o", output, "--nodes", 1000), "");
        assertThat(annotated.exitCode()).as(annotated.err()).isZero();

        Finished read =
                Acceptance.run(List.of(Acceptance.python(), "-c", COMPARE, game.toString(), output.toString()), "");
        assertThat(read.exitCode()).as(read.err()).isZero();
    }

    @Test
    @Timeout(60)
    void aKilledRunLeavesOnlyTheOldFile() throws Exception {
        Path output = Files.writeString(folder.resolve("out.pgn"), "old");
        Process run = new ProcessBuilder(Acceptance.kancil("annotate", game, "-o", output, "--depth", 99)).start();
        try {
            while (folder.toFile().list().length < 2) {
                Thread.sleep(20);
            }
        } finally {
            run.destroy();
        }
        run.waitFor();

        assertThat(folder.toFile().list()).containsExactly("out.pgn");
        assertThat(output).hasContent("old");
    }

    @Test
    void solvesAgainstTheClock() throws Exception {
        List<String> matesInOne = Files.readAllLines(Acceptance.data("tactics/mates500-easier.epd"))
                .subList(0, 2);
        Path suite = Files.write(folder.resolve("mates.epd"), matesInOne);

        assertThat(Acceptance.run(Acceptance.kancil("solve", suite, "--movetime", 1000), "")
                        .out()
                        .lines())
                .last()
                .isEqualTo("solved 2 of 2");
    }
}
