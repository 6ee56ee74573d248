package kancil.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import kancil.notation.Variant;
import kancil.search.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static final String BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - ";

    private final List<String> verdicts = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;          | 1
            6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra7 Ra8;       | 1
            6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra7;           | 0
            6k1/5ppp/8/8/8/8/8/R3K3 w - - am Ra7;           | 1
            6k1/5ppp/8/8/8/8/8/R3K3 w - - am Ra8;           | 0
            6k1/5ppp/8/8/8/8/8/R3K3 w - - dm 1;             | 1
            6k1/5ppp/8/8/8/8/8/R3K3 w - - bm #3;            | 1
            6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra7; dm 1;     | 0
            6k1/5ppp/8/8/8/8/8/R3K3 w - - bm #-1;           | 0
            7k/8/8/8/8/8/R7/1R2K3 w - - bm #2;              | 1
            7k/8/8/8/8/8/R7/1R2K3 w - - bm #1;              | 0
            7k/R7/8/8/8/8/8/1R2K3 b - - bm #-1;             | 1
            7k/R7/8/8/8/8/8/1R2K3 b - - bm #1;              | 0
            7k/5Q2/6K1/8/8/8/8/8 b - - dm 1;                | 0
            """)
    void judgesEachKindOfProblem(String record, int solved) throws IOException {
        assertThat(solve(record)).isEqualTo(new Solver.Tally(solved, 1));
        assertThat(faults).isEmpty();
    }

    @Test
    void namesTheMissAndSkipsBrokenRecordsByLine() throws IOException {
        Solver.Tally tally = solve(
                BACK_RANK + "bm Ra7 Ra6; am Ra8; id \"first\";",
                BACK_RANK + "bm Qh5;",
                BACK_RANK + "id \"asks nothing\";",
                BACK_RANK + "dm soon;",
                "not a position",
                BACK_RANK + "bm Ra8;");

        assertThat(tally.summary()).isEqualTo("solved 1 of 2");
        assertThat(verdicts.get(0)).contains("missed", "Ra8#", "first (wanted Ra7 or Ra6, not Ra8#)");
        assertThat(faults).hasSize(4);
        assertThat(String.join("\n", faults)).contains(":2: Qh5", ":3: the record has no bm", ":4: the length", ":5: ");
    }

    @Test
    void refusesAFileWithoutProblems() {
        assertThatThrownBy(() -> solve("# nothing")).hasMessageContaining("holds no position");
    }

    private Solver.Tally solve(String... records) throws IOException {
        Path suite = Files.write(folder.resolve("suite.epd"), List.of(records));
        try (Engine engine = new Engine(faults::add)) {
            engine.set(Options.HASH, "1");
            return new Solver(new Analyst(engine, Limits.NONE.withNodes(30_000)), verdicts::add, faults::add)
                    .solve(InputFile.of(suite), Dialect.STANDARD, Variant.STANDARD);
        }
    }
}
