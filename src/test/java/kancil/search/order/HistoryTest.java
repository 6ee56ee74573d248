package kancil.search.order;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.support.Positions;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final History history = new History();
    private final Board board = Board.standard();
    private final int move = CoordinateMoves.parse(board, "g1f3");

    @Test
    void endlessSuccessLevelsOffAndRecentFailuresOutweighIt() {
        reward(1000, 1000);
        int ceiling = history.of(board, 0, move);
        reward(1000, 1000);
        assertThat(history.of(board, 0, move)).isPositive().isEqualTo(ceiling);
        reward(10, -1000);
        assertThat(history.of(board, 0, move)).isNegative();
    }

    @Test
    void aMoveCountsForMoreAfterTheMoveThatItAnswered() {
        int knight = Piece.of(Color.BLACK, Piece.KNIGHT);
        Board before = Positions.after(Fen.STANDARD, "e2e4");
        history.follow(1, knight, CoordinateMoves.parse(before, "b8c6"));
        history.adjustQuiet(board, 1, move, 1000);
        int asAnswer = history.of(board, 1, move);

        history.follow(1, knight, CoordinateMoves.parse(before, "g8f6"));
        assertThat(history.of(board, 1, move)).isPositive().isLessThan(asAnswer);
    }

    @Test
    void oldSuccessFadesWithEachSearch() {
        reward(5, 1000);
        int fresh = history.of(board, 0, move);
        history.age();
        assertThat(history.of(board, 0, move)).isPositive().isLessThan(fresh);
    }

    @Test
    void clearingForgetsEveryKindOfHistory() {
        Board open = Positions.after(Fen.STANDARD, "e2e4 d7d5");
        history.follow(1, open.movedInto(2), open.lastMove());
        history.adjustNoisy(open, CoordinateMoves.parse(open, "e4d5"), 500);
        history.adjustQuiet(open, 1, move, 500);
        history.clear();
        assertThat(Arrays.stream(open.legalMoves()).map(any -> history.of(open, 1, any)))
                .containsOnly(0);
    }

    private void reward(int times, int bonus) {
        for (int time = 0; time < times; time++) {
            history.adjustQuiet(board, 0, move, bonus);
        }
    }
}
