package kancil.search.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import kancil.board.Move;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    private static final long KEY = 0x123456789abcdefL;
    private static final int MOVE = 0x071c;

    private final TranspositionTable table = new TranspositionTable(1);

    @Test
    void aMateIsCountedFromThePlyThatFindsIt() {
        table.store(KEY, TtEntry.of(MOVE, Value.toTable(Value.matedIn(9), 5), -37, 12, TtEntry.UPPER, true));
        long entry = table.probe(KEY);
        assertThat(TtEntry.score(entry, 3)).isEqualTo(Value.matedIn(7));
        assertThat(new int[] {TtEntry.move(entry), TtEntry.evaluation(entry), TtEntry.depth(entry), TtEntry.bound(entry)
                })
                .containsExactly(MOVE, -37, 12, TtEntry.UPPER);
    }

    @Test
    void aFailLowKeepsTheMoveAndAShallowResultKeepsTheDepth() {
        table.store(KEY, TtEntry.of(MOVE, 10, 0, 12, TtEntry.LOWER, false));
        table.store(KEY, TtEntry.of(Move.NONE, 5, 0, 13, TtEntry.UPPER, false));
        table.store(KEY, TtEntry.of(Move.NONE, 7, 0, 1, TtEntry.UPPER, false));
        assertThat(table.probe(KEY)).isEqualTo(TtEntry.of(MOVE, 5, 0, 13, TtEntry.UPPER, false));
    }

    @Test
    void aTableOfSeveralSegmentsKeepsEntriesUntilItIsCleared() {
        TranspositionTable large = new TranspositionTable(540);
        long[] keys = new Random(1).longs(10_000).toArray();
        for (long key : keys) {
            large.store(key, TtEntry.ofEvaluation((byte) key, false));
        }
        for (long key : keys) {
            assertThat(TtEntry.evaluation(large.probe(key))).isEqualTo((byte) key);
        }
        for (int part = 0; part < 3; part++) {
            large.clear(part, 3);
        }
        for (long key : keys) {
            assertThat(large.probe(key)).isEqualTo(TtEntry.MISSING);
        }
    }

    @Test
    void hashfullCountsOnlyTheCurrentSearch() {
        new Random(2).longs(1_000_000).forEach(key -> table.store(key, TtEntry.ofEvaluation(0, false)));
        assertThat(table.hashfull()).isGreaterThan(990);
        table.startSearch();
        assertThat(table.hashfull()).isZero();
    }
}
