package kancil.eval;

import static org.assertj.core.api.Assertions.assertThat;

import kancil.notation.Fen;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurplusEvaluatorTest {
    @ParameterizedTest
    @CsvSource({
        "a whole army ahead, 4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1, 1800, 2750",
        "a whole army behind, 4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1, -1800, -2750",
        "barely won, 4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1, 610, 620",
        "not won, 4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1, 500, 500",
        "won by the side that is behind, 4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1, 900, 900",
        "only a queen ahead, rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1, 900, 900",
    })
    void countsOnlyAnOverwhelmingLeadThatTheNetworkSees(String name, String fen, int byNetwork, int expected) {
        assertThat(new SurplusEvaluator(board -> byNetwork).evaluate(Fen.parse(fen)))
                .as(name)
                .isEqualTo(expected);
    }
}
