package kancil.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import kancil.board.Board;
import kancil.notation.Fen;
import org.junit.jupiter.api.Test;

class StaticEvaluationTest {
    @Test
    void aLeadLosesTheTempoFadesAsTheFiftyMoveCountGrowsAndIsCorrected() {
        assertThat(StaticEvaluation.corrected(atCount(0), 400, -30)).isEqualTo(356);
        assertThat(StaticEvaluation.corrected(atCount(90), 400, 0)).isBetween(0, 300);
        assertThat(StaticEvaluation.corrected(atCount(90), -400, 0)).isBetween(-300, 0);
    }

    private static Board atCount(int halfmoves) {
        return Fen.parse("4k3/p7/8/8/8/8/P7/R3K3 w - - " + halfmoves + " 90");
    }
}
