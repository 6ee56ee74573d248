package kancil.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.search.table.Value;
import kancil.support.Positions;
import org.junit.jupiter.api.Test;

class ReductionsTest {
    private static final Board BOARD = Positions.after(Fen.STANDARD, "e2e4 d7d5");
    private static final int QUIET = CoordinateMoves.parse(BOARD, "g1f3");
    private static final int CAPTURE = CoordinateMoves.parse(BOARD, "e4d5");

    private final ThreadData data = Nodes.threadAt(BOARD);

    @Test
    void laterMovesAndDeeperNodesAreReducedMore() {
        assertThat(IntStream.range(2, 80).map(count -> reduction(12, count)).toArray())
                .isSorted();
        assertThat(IntStream.range(2, 80).map(depth -> reduction(depth, 12)).toArray())
                .isSorted();
        assertThat(reduction(30, 40)).isGreaterThan(reduction(3, 2) + 2);
    }

    @Test
    void promisingMovesAreReducedLess() {
        int usual = total(node -> {}, QUIET, 0, false);
        assertThat(total(node -> {}, CAPTURE, 0, false)).isLessThan(usual);
        assertThat(total(node -> {}, QUIET, 0, true)).isLessThan(usual);
        assertThat(total(node -> {}, QUIET, 4000, false)).isLessThan(usual);
        assertThat(total(node -> {}, QUIET, -4000, false)).isGreaterThan(usual);
    }

    @Test
    void nodesThatMatterOrAreHardToJudgeAreReducedLess() {
        List<Consumer<Frame>> changes = List.of(
                node -> node.isPv = true,
                node -> node.ttPv = true,
                node -> node.isImproving = true,
                node -> node.killer = QUIET,
                node -> node.uncertainty = 80);
        assertThat(changes)
                .allSatisfy(change ->
                        assertThat(total(change, QUIET, 0, false)).isLessThan(total(node -> {}, QUIET, 0, false)));
    }

    @Test
    void nodesWhereLateMovesSeldomSucceedAreReducedMore() {
        List<Consumer<Frame>> changes = List.of(
                node -> node.isCutNode = true,
                node -> node.ttMove = CAPTURE,
                node -> data.stack.at(node.ply + 1).cutoffs = 5);
        int usual = total(node -> {}, QUIET, 0, false);
        assertThat(changes)
                .allSatisfy(change -> assertThat(total(change, QUIET, 0, false)).isGreaterThan(usual));
    }

    private int reduction(int depth, int moveCount) {
        Frame node = Nodes.plain(data, depth);
        node.moveCount = moveCount;
        return Reductions.of(node, data.stack.at(node.ply + 1), QUIET, 0, false);
    }

    /** Sums over many nodes, since a single reduction is rounded to whole plies. */
    private int total(Consumer<Frame> change, int move, int history, boolean givesCheck) {
        int total = 0;
        for (int size = 2; size < 30; size++) {
            Frame node = new Frame(2, data.stack.at(2).picker);
            node.open(size, -1, 0, false);
            node.moveCount = size;
            data.stack.at(3).cutoffs = 0;
            node.ttScore = Value.NONE;
            change.accept(node);
            total += Reductions.of(node, data.stack.at(3), move, history, givesCheck);
        }
        return total;
    }
}
