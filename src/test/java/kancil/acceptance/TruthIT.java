package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.eval.endgame.MateTables;
import kancil.support.Acceptance;
import kancil.support.Positions;
import kancil.syzygy.Prober;
import kancil.syzygy.Tablebases;
import kancil.syzygy.Wdl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Endings and mates, judged by the Syzygy tables, by composed problems and by python-chess. */
class TruthIT {
    @Test
    void theElementaryEndingsAreWonAgainstTheLongestDefence() throws Exception {
        assertThat(bench("endings", Acceptance.data("syzygy/3-4"), "--positions", 3)
                        .lines())
                .hasSize(6)
                .allMatch(line -> line.endsWith(": 3 of 3 mated"));
    }

    @Test
    void noSearchThatIsCutShortStatesAFalseMate() throws Exception {
        assertThat(bench("scores", Acceptance.data("tactics/mates500-easier.epd"), "--searches", 400))
                .containsPattern("[1-9]\\d+ mate scores, 0 false");
    }

    @ParameterizedTest
    @ValueSource(strings = {"KQk", "KRk", "KBBk", "KBNk", "KQkr"})
    void theMateTablesAgreeWithSyzygy(String men) {
        Prober prober = new Prober(Tablebases.open(Acceptance.data("syzygy/3-4").toString(), notice -> {}));
        Random random = new Random(1);
        for (int count = 0; count < 20_000; count++) {
            Board board = Positions.scattered(men, random);
            int moves = MateTables.movesToMate(board);
            assertThat(moves != MateTables.NO_MATE).as("%s", board).isEqualTo(prober.wdl(board) == Wdl.WIN);
            if (moves != MateTables.NO_MATE && men.endsWith("k")) {
                // Against a bare king nothing zeroes the count before the mate. Syzygy may round down by a ply.
                assertThat(2 * moves - 1 - prober.dtz(board)).as("%s", board).isBetween(0, 1);
            }
        }
    }

    private static String bench(String script, Object... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(Acceptance.python(), "bench/" + script, "--engine"));
        command.add(String.join(" ", Acceptance.kancil()));
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        Acceptance.Finished finished = Acceptance.run(command, "");
        assertThat(finished.exitCode()).as(finished.toString()).isZero();
        return finished.out();
    }
}
