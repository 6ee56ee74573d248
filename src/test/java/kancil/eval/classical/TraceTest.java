package kancil.eval.classical;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kancil.board.Board;
import kancil.notation.Fen;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;

class TraceTest {
    @Test
    void theRowsAddUpToTheScore() {
        ClassicalEvaluator evaluator = new ClassicalEvaluator(0);
        RandomGames.visit(1, 20, board -> {
            Trace trace = Trace.of(board);
            int blend = 0;
            for (Trace.Row row : trace.rows()) {
                blend += (row.white().middlegame() - row.black().middlegame()) * trace.phase()
                        + (row.white().endgame() - row.black().endgame()) * (Formula.FULL_PHASE - trace.phase());
            }
            if (trace.kind() != Trace.Kind.ELEMENTARY_ENDING) {
                assertThat(Formula.finish(blend / Formula.FULL_PHASE, trace.scale()))
                        .isEqualTo(evaluator.evaluate(board) * (1 - 2 * board.sideToMove()));
            }
        });
    }

    @Test
    void atTheStartOnlyTheTurnTellsTheSidesApart() {
        Trace trace = Trace.of(Board.standard());
        assertThat(trace.rows())
                .filteredOn(row -> !row.white().equals(row.black()))
                .extracting(Trace.Row::name)
                .contains("Tempo")
                .isSubsetOf("Tempo", "King attack");
        List<String> lines = trace.lines();
        assertThat(lines.get(3)).matches("Material +\\| +\\d+ +\\d+ \\| +\\d+ +\\d+ \\| +0 +0");
        assertThat(lines).last().isEqualTo("Classical evaluation: +" + trace.total() + " centipawns for White");
    }

    @Test
    void saysWhyTermsAreMissing() {
        assertThat(lines("8/8/3k4/8/8/3K4/8/N7 w - - 0 1"))
                .containsExactly(
                        "An elementary ending, scored by rule.", "Classical evaluation: +0 centipawns for White");
        assertThat(lines("4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQ - 0 1"))
                .contains("The lead is so large that the other terms are left out.")
                .noneMatch(line -> line.startsWith("Mobility"));
    }

    private static List<String> lines(String fen) {
        return Trace.of(Fen.parse(fen)).lines();
    }
}
