package kancil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalysisCommandsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"--depth,3", "--nodes,2000"})
    void solveEndsWithItsCount(String limit, int amount) throws IOException {
        Path suite = Files.writeString(folder.resolve("suite.epd"), """
                6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;
                6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Kd1;
                """);

        assertThat(run("solve", suite, limit, amount)).isZero();
        assertThat(out.toString().lines()).last().isEqualTo("solved 1 of 2");
    }

    @Test
    void annotateWritesItsOutput() throws IOException {
        Path games = Files.writeString(folder.resolve("in.pgn"), "1. f3 e5 2. g4 Qh4# 0-1");

        assertThat(run("annotate", games, "-o", folder.resolve("out.pgn"), "--depth", 3))
                .isZero();
        assertThat(folder.resolve("out.pgn")).content().contains("g4 $4");
        assertThat(out.toString()).contains("accuracy", "annotated 1 game");
    }

    @Test
    void tellsWrongUsageFromAFailedJob() {
        assertThat(run("solve", "suite.epd")).isEqualTo(2);
        assertThat(run("solve", "suite.epd", "--movetime", 0)).isEqualTo(2);
        assertThat(run("annotate", "in.pgn", "--resume")).isEqualTo(2);
        assertThat(run("solve", folder.resolve("absent.epd"), "--depth", 1)).isEqualTo(1);
        assertThat(err.toString()).contains("absent.epd does not exist");
    }

    @Test
    void solveSearchesAPositionThatIsInTheBook() throws IOException {
        Path suite = Files.writeString(
                folder.resolve("suite.epd"), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - bm e4;");
        assertThat(run("solve", suite, "--depth", 4, "--option", "OwnBook=true"))
                .isZero();
        assertThat(out.toString()).contains("depth 4");
    }

    private int run(Object... arguments) {
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        return Run.of((Object[]) words).into(out, err);
    }
}
