package kancil.search.tree;

import static org.assertj.core.api.Assertions.assertThat;

import kancil.board.Board;
import kancil.board.Move;
import kancil.notation.Fen;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;
import org.junit.jupiter.api.Test;

class TtAccessTest {
    private final TtAccess tt = Nodes.threadAt(Board.standard()).tt;

    @Test
    void aScoreIsFoundOnlyAtAboutItsOwnFiftyMoveCount() {
        tt.store(at(0), TtEntry.of(Move.NONE, 1137, 900, 10, TtEntry.EXACT, false));
        assertThat(TtEntry.score(tt.probe(at(9)), 0)).isEqualTo(1137);
        assertThat(TtEntry.score(tt.probe(at(86)), 0)).isEqualTo(Value.NONE);
    }

    @Test
    void aMateCountsOnlyIfThereIsTimeForIt() {
        tt.store(at(80), TtEntry.of(Move.NONE, Value.mateIn(17), 900, 10, TtEntry.EXACT, false));
        assertThat(TtEntry.score(tt.probe(at(83)), 0)).isEqualTo(Value.mateIn(17));
        assertThat(TtEntry.score(tt.probe(at(84)), 0)).isEqualTo(Value.NONE);
    }

    @Test
    void aMateIsNotOverwrittenByAnOpinion() {
        tt.store(at(0), TtEntry.of(Move.NONE, Value.mateIn(17), 900, 1, TtEntry.LOWER, false));
        tt.store(at(0), TtEntry.of(Move.NONE, 1800, 900, 20, TtEntry.EXACT, true));
        assertThat(TtEntry.score(tt.probe(at(0)), 0)).isEqualTo(Value.mateIn(17));
    }

    private static Board at(int halfmoves) {
        return Fen.parse("8/8/8/4k3/8/8/8/KQ6 w - - " + halfmoves + " 90");
    }
}
