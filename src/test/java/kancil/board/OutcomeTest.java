package kancil.board;

import static kancil.support.Positions.after;
import static org.assertj.core.api.Assertions.assertThat;

import kancil.notation.Fen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutcomeTest {
    private static final String KNIGHTS_OUT_AND_BACK = "g1f3 g8f6 f3g1 f6g8";

    @ParameterizedTest
    @CsvSource({
        "R5k1/5ppp/8/8/8/8/8/4K3 b - - 100 90, WHITE_MATES",
        "4k3/8/8/8/8/8/5PPP/r5K1 w - - 0 1, BLACK_MATES",
        "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1, STALEMATE",
        "4k3/8/8/8/8/8/8/R3K3 w - - 100 90, FIFTY_MOVES",
        "4k3/8/8/8/8/8/8/R3K3 w - - 99 90,",
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1, DEAD_MATERIAL",
        "4k3/8/8/8/8/8/8/1N2K3 w - - 0 1, DEAD_MATERIAL",
        "4kb2/8/8/8/8/8/8/2B1K3 w - - 0 1, DEAD_MATERIAL",
        "2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1,",
        "4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1,",
        "4kb2/8/8/8/8/8/8/1N2K3 w - - 0 1,"
    })
    void theRulesEndAGame(String fen, Outcome expected) {
        assertThat(Outcome.of(Fen.parse(fen)).orElse(null)).isEqualTo(expected);
    }

    @Test
    void theThirdOccurrenceDrawsButInASearchTheSecond() {
        Board twice = after(Fen.STANDARD, KNIGHTS_OUT_AND_BACK);
        assertThat(Outcome.of(twice)).isEmpty();
        assertThat(Draws.repeats(twice, 4)).isFalse();
        assertThat(Draws.repeats(twice, 5)).isTrue();
        assertThat(Outcome.of(after(Fen.STANDARD, KNIGHTS_OUT_AND_BACK + " " + KNIGHTS_OUT_AND_BACK)))
                .contains(Outcome.THREEFOLD_REPETITION);
    }

    @Test
    void onlyALegalEnPassantCaptureMakesADifferentPosition() {
        String moves = "d7d5 e1f1 a8b8 f1e1 b8a8";
        Board pinned = after("k3r3/3p4/8/4P3/8/8/8/4K3 b - -", moves);
        assertThat(pinned.key()).isEqualTo(pinned.keyAt(1));
        Board free = after("k4n2/3p4/8/4P3/8/8/8/4K3 b - -", moves);
        assertThat(free.key()).isNotEqualTo(free.keyAt(1));
    }

    @Test
    void aRepetitionOneMoveAwayIsSeenUnlessThePathIsBlocked() {
        assertThat(Draws.canRepeat(after(Fen.STANDARD, "g1f3 g8f6 f3g1"), 10)).isTrue();
        assertThat(Draws.canRepeat(after(Fen.STANDARD, "g1f3 g8f6 f3g5"), 10)).isFalse();
        String roundabout = "h1g1 a8b8 g1g2 b8b5 g2h2 b5a5 h2h1";
        assertThat(Draws.canRepeat(after("r6k/8/8/8/8/8/8/7K w - -", roundabout), 10))
                .isTrue();
        assertThat(Draws.canRepeat(after("r6k/p7/8/8/8/8/8/7K w - -", roundabout), 10))
                .isFalse();
    }
}
