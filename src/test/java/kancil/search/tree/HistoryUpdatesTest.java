package kancil.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import kancil.board.Board;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.search.table.TtEntry;
import kancil.support.Positions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryUpdatesTest {
    private final Board board = Positions.after(Fen.STANDARD, "e2e4 d7d5");
    private final ThreadData data = Nodes.threadAt(board);
    private final HistoryUpdates updates = new HistoryUpdates(data);
    private final Frame node = Nodes.plain(data, 6);

    @Test
    void aQuietCutOffIsRewardedAndTheMovesBeforeItArePunished() {
        cutOff("g1f3", "e4d5", "a2a3");
        assertThat(historyOf("g1f3")).isPositive();
        assertThat(node.killer).isEqualTo(move("g1f3"));
        assertThat(historyOf("e4d5")).isNegative();
        assertThat(historyOf("a2a3")).isNegative();
        assertThat(historyOf("h2h3")).isZero();
    }

    @Test
    void aCaptureThatCutsOffSaysNothingOfTheQuietMoves() {
        cutOff("e4d5", "a2a3");
        assertThat(historyOf("e4d5")).isPositive();
        assertThat(historyOf("a2a3")).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "100, " + TtEntry.LOWER + ", 1",
        "-100, " + TtEntry.UPPER + ", -1",
        "100, " + TtEntry.UPPER + ", 0",
        "-100, " + TtEntry.LOWER + ", 0"
    })
    void theCorrectionFollowsOnlyABoundThatContradictsTheEvaluation(int score, int bound, int direction) {
        updates.fromResult(node, score, bound);
        assertThat(Integer.signum(data.evaluation.corrections.of(board))).isEqualTo(direction);
    }

    @ParameterizedTest
    @CsvSource({"-50, 1", "50, -1"})
    void aQuietMoveIsJudgedByWhatItDidToTheStaticScore(int scoreOfTheOpponent, int direction) {
        Frame parent = data.stack.at(node.ply - 1);
        parent.staticScore = 0;
        updates.beforeMove(parent, move("g1f3"));
        board.make(move("g1f3"));
        node.staticScore = scoreOfTheOpponent;
        updates.fromStaticScore(node);
        board.unmake();
        assertThat(Integer.signum(historyOf("g1f3"))).isEqualTo(direction);
    }

    private void cutOff(String best, String... failed) {
        Arrays.stream(failed).forEach(text -> node.rememberFailed(move(text)));
        node.bestMove = move(best);
        updates.fromResult(node, node.beta, TtEntry.LOWER);
    }

    private int historyOf(String text) {
        return data.history.of(board, node.ply, move(text));
    }

    private int move(String text) {
        return CoordinateMoves.parse(board, text);
    }
}
