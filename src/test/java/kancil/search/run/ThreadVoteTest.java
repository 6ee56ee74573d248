package kancil.search.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kancil.search.run.ThreadVote.Ballot;
import kancil.search.table.Value;
import org.junit.jupiter.api.Test;

class ThreadVoteTest {
    private static final int MOVE = 1;
    private static final int RIVAL = 2;

    @Test
    void theMajorityWinsAndItsDeepestThreadSpeaks() {
        assertThat(winner(
                        new Ballot(0, RIVAL, 22, true, 16),
                        new Ballot(1, MOVE, 20, true, 14),
                        new Ballot(2, MOVE, 20, true, 15)))
                .isEqualTo(2);
    }

    @Test
    void aMuchBetterScoreOutweighsTheMajority() {
        assertThat(winner(
                        new Ballot(0, MOVE, 20, true, 15),
                        new Ballot(1, RIVAL, 150, true, 14),
                        new Ballot(2, MOVE, 20, true, 15)))
                .isEqualTo(1);
    }

    @Test
    void theShortestMateWinsHoweverShallow() {
        assertThat(winner(
                        new Ballot(0, MOVE, Value.mateIn(9), true, 20),
                        new Ballot(1, MOVE, 900, true, 30),
                        new Ballot(2, RIVAL, Value.mateIn(7), true, 8)))
                .isEqualTo(2);
    }

    @Test
    void aProvenLossOutranksAnOpinionAndAWholeLineOutranksABound() {
        assertThat(winner(new Ballot(0, MOVE, -300, true, 20), new Ballot(1, RIVAL, Value.matedIn(8), true, 9)))
                .isEqualTo(1);
        assertThat(winner(
                        new Ballot(0, MOVE, Value.mateIn(5), false, 20),
                        new Ballot(1, RIVAL, Value.mateIn(9), true, 9)))
                .isEqualTo(1);
    }

    @Test
    void withoutBallotsTheMainThreadDecides() {
        assertThat(winner()).isZero();
    }

    private static int winner(Ballot... ballots) {
        return ThreadVote.winner(List.of(ballots));
    }
}
