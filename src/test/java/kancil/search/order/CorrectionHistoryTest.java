package kancil.search.order;

import static org.assertj.core.api.Assertions.assertThat;

import kancil.board.Board;
import kancil.notation.Fen;
import kancil.support.Positions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorrectionHistoryTest {
    private final CorrectionHistory corrections = new CorrectionHistory();
    private final Board taught = Positions.after(Fen.STANDARD, "e2e4 e7e5 g1f3 b8c6");

    @ParameterizedTest
    @ValueSource(ints = {60, -60})
    void closesMostOfASteadyError(int error) {
        teach(error);
        assertThat((double) corrections.of(taught) / error).isBetween(0.7, 1.05);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "the pawns, e2e4 e7e5 b1c3 g8f6",
        "White's pieces, g1f3 d7d5 d2d4 g8f6",
        "Black's pieces, d2d4 b8c6 b1c3 d7d5",
        "the last two moves, d2d4 d7d5 c1f4 c8f5 g1f3 b8c6"
    })
    void carriesOverToAPositionThatShares(String feature, String moves) {
        teach(60);
        assertThat(corrections.of(Positions.after(Fen.STANDARD, moves))).isBetween(5, 30);
    }

    @Test
    void leavesOtherPositionsAloneAndCanForget() {
        teach(60);
        assertThat(corrections.of(Positions.after(Fen.STANDARD, "d2d4 g8f6 b1c3 d7d5")))
                .isZero();
        corrections.clear();
        assertThat(corrections.of(taught)).isZero();
    }

    private void teach(int error) {
        for (int search = 0; search < 200; search++) {
            corrections.learn(taught, 8, error - corrections.of(taught));
        }
    }
}
