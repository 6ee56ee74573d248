package kancil.search.mate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Draws;
import kancil.board.Move;
import kancil.eval.classical.ClassicalEvaluator;
import kancil.notation.Fen;
import kancil.search.table.TranspositionTable;
import kancil.search.tree.SearchSettings;
import kancil.search.tree.ThreadData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MateSolverTest {
    private static final int NODES = 60_000;

    @ParameterizedTest
    @CsvSource({"8/7p/8/8/6N1/7p/8/5K1k w - - 0 1, 15", "k7/p7/B7/8/8/3p4/8/B6K w - - 0 1, 25"})
    void aLineWithPliesToSpareDoesNotGoRoundInACircle(String fen, int fewestPlies) {
        int mates = 0;
        for (int plies = fewestPlies; plies <= fewestPlies + 12; plies += 2) {
            Board board = Fen.parse(fen);
            List<Integer> line = solve(board, plies);
            for (int move : line) {
                board.make(move);
                assertThat(Draws.hasOccurredBefore(board))
                        .as("%s within %d plies", Move.name(move), plies)
                        .isFalse();
            }
            mates += line.isEmpty() ? 0 : 1;
        }
        assertThat(mates).isPositive();
    }

    private static List<Integer> solve(Board board, int plies) {
        ThreadData thread = new ThreadData(new TranspositionTable(1), new ClassicalEvaluator(0));
        thread.start(board.copy(), SearchSettings.DEFAULT);
        thread.counter().start(Long.MAX_VALUE, nodes -> false);
        return new MateSolver(thread)
                .work(board.copy(), Color.WHITE, plies, NODES)
                .mate();
    }
}
