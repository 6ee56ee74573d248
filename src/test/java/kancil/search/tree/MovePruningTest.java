package kancil.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import kancil.board.Board;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.search.table.Value;
import org.junit.jupiter.api.Test;

class MovePruningTest {
    private final Board board = Fen.parse("r3k3/p7/8/3p4/8/Q1N5/7P/4K3 w - -");
    private final Frame node = Nodes.plain(Nodes.threadAt(board), 2);

    @Test
    void farBelowAlphaOnlyCapturesAndChecksAreTried() {
        assertThat(skips("h2h3", 0)).isFalse();
        node.staticScore = -450;
        assertThat(skips("h2h3", 0)).isTrue();
        assertThat(skips("c3d5", 0)).isFalse();
        assertThat(skips("a3a4", 0)).isFalse();
    }

    @Test
    void aMoveThatLosesMaterialOrHasAlwaysFailedIsSkipped() {
        assertThat(skips("a3a7", 0)).isTrue();
        assertThat(skips("c3e4", 0)).isTrue();
        assertThat(skips("h2h3", -9000)).isTrue();
    }

    @Test
    void nothingIsSkippedUntilOneMoveEscapesMate() {
        node.bestScore = Value.matedIn(6);
        node.staticScore = -450;
        assertThat(skips("a3a7", -9000)).isFalse();
        assertThat(skips("h2h3", -9000)).isFalse();
    }

    private boolean skips(String move, int history) {
        node.moveCount = 2;
        return MovePruning.skips(board, node, CoordinateMoves.parse(board, move), history);
    }
}
