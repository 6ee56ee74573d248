package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import kancil.support.Acceptance;
import kancil.support.Acceptance.Finished;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PerftIT {
    @ParameterizedTest
    @ValueSource(strings = {"standard", "special-moves", "double-checks", "chess960"})
    void everyPublishedCountUpToFiftyMillionIsRight(String name) throws Exception {
        Finished run = Acceptance.run(
                Acceptance.kancil(
                        "perft",
                        "--suite",
                        Acceptance.data("perft/" + name + ".epd"),
                        "--max-nodes",
                        50_000_000,
                        "--threads",
                        2),
                "");
        assertThat(run.out()).containsPattern("^[1-9][0-9]+ right, 0 wrong");
        assertThat(run.exitCode()).isZero();
    }
}
