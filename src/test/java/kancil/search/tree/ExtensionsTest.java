package kancil.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.search.table.TtEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtensionsTest {
    private final Frame node = Nodes.plain(Nodes.threadAt(Board.standard()), 10);

    @Test
    void theFurtherAMoveStandsAboveTheOthersTheDeeperItIsSearched() {
        node.ttScore = 20;
        assertThat(Extensions.bar(node)).isLessThan(node.ttScore);
        assertThat(IntStream.of(-50, 1, 35, 400)
                        .map(lead -> Extensions.afterTest(node, lead))
                        .toArray())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 12, 1", "1, 1, 12, 0", "0, 2, 12, 0", "0, 1, 0, 0"})
    void onlyAFirstCheckAtTheHorizonIsExtendedAndNotWithoutEnd(int depth, int moveCount, int rootDepth, int plies) {
        node.moveDepth = depth;
        node.moveCount = moveCount;
        assertThat(Extensions.ofCheck(node, rootDepth)).isEqualTo(plies);
    }

    @ParameterizedTest
    @CsvSource({"9, " + TtEntry.LOWER + ", true", "9, " + TtEntry.UPPER + ", false", "3, " + TtEntry.LOWER + ", false"})
    void onlyAMoveThatSucceededInADeepSearchIsTested(int ttDepth, int bound, boolean tested) {
        node.ttMove = Board.standard().legalMoves()[0];
        node.ttScore = 20;
        node.ttEntry = TtEntry.of(node.ttMove, node.ttScore, 0, ttDepth, bound, false);
        assertThat(Extensions.deservesTest(node, 12)).isEqualTo(tested);
    }
}
