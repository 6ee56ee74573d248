package kancil.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Square;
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

    @Test
    void inAWonPositionNoCheckIsSkippedHoweverLate() {
        Board battery = Fen.parse("4k3/8/8/8/8/8/4N2P/K3R3 w - -");
        node.open(2, 900, 901, false);
        node.staticScore = 700;
        node.moveCount = 30;
        node.picker.startAll(Move.NONE, Move.NONE);
        List<Integer> kept = new ArrayList<>();
        for (int move = node.picker.next(battery); move != Move.NONE; move = node.picker.next(battery)) {
            if (!MovePruning.skips(battery, node, move, 0)) {
                kept.add(move);
            }
        }
        assertThat(kept).hasSize(6).allMatch(move -> Move.from(move) == Square.fromName("e2"));
    }

    private boolean skips(String move, int history) {
        node.moveCount = 2;
        return MovePruning.skips(board, node, CoordinateMoves.parse(board, move), history);
    }
}
