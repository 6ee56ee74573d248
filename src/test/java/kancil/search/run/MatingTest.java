package kancil.search.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.eval.classical.ClassicalEvaluator;
import kancil.notation.Fen;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.SearchListener;
import kancil.search.table.TranspositionTable;
import kancil.search.tree.SearchSettings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The evaluation must lead a short search to the mate before the fifty-move rule ends the game. */
class MatingTest {
    private static final int NODES = 30_000;

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "queen, 8/8/8/3k4/8/8/8/Q3K3",
        "rook, 8/8/8/3k4/8/8/8/R3K3",
        "two bishops, 8/8/8/3k4/8/8/8/2B1KB2",
        "bishop and knight, 8/8/8/3k4/8/8/8/1NB1K3",
        "bishop and knight from the wrong corner, 7k/8/8/8/8/8/8/1N2KB2",
        "pawn, 4k3/8/8/8/8/8/4P3/4K3",
        "two pawns, 8/8/3k4/8/8/8/3PP3/4K3",
        "rook pawn and the right bishop, k7/8/8/8/8/8/P7/4KB2",
        "queen against knight, 8/8/3n4/3k4/8/8/8/Q3K3",
    })
    void matesWith(String name, String pieces) {
        Board board = Fen.parse(pieces + " w - - 0 1");
        try (Searcher searcher =
                new Searcher(new TranspositionTable(4), 1, () -> new ClassicalEvaluator(0), notice -> {})) {
            while (Outcome.of(board).isEmpty()) {
                SearchJob control = new SearchJob(Limits.NONE.withNodes(NODES));
                board.make(searcher.search(board, control, SearchSettings.DEFAULT, SearchListener.NONE)
                        .bestMove());
            }
        }
        assertThat(Outcome.of(board)).contains(Outcome.WHITE_MATES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"8/8/7K/4k3/8/8/B7/N7 w - - 0 1", "5K2/8/6k1/8/6Q1/8/8/r7 b - - 0 1"})
    void aKnownMateDoesNotFloodTheClient(String fen) {
        List<Report> reports = new ArrayList<>();
        SearchListener listener = new SearchListener() {
            @Override
            public void onReport(Report report) {
                reports.add(report);
            }
        };
        try (Searcher searcher =
                new Searcher(new TranspositionTable(1), 1, () -> new ClassicalEvaluator(0), notice -> {})) {
            Report result =
                    searcher.search(Fen.parse(fen), new SearchJob(Limits.NONE), SearchSettings.DEFAULT, listener);
            assertThat(result.lines().get(0).depth()).isEqualTo(Limits.MAX_DEPTH);
            assertThat(reports).hasSizeBetween(2, 5).endsWith(result);
        }
    }
}
