package kancil.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import kancil.board.Board;
import kancil.board.IllegalPositionException;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FenTest {
    @Test
    void positionsAndMovesSurviveEverySpelling() {
        RandomGames.visit(1, 30, board -> {
            assertThat(Fen.parse(Fen.format(board), Variant.CHESS960).key()).isEqualTo(board.key());
            assertThat(Fen.format(Fen.parse(Fen.formatShredder(board)))).isEqualTo(Fen.format(board));
            int[] moves = board.legalMoves();
            for (int move : moves) {
                for (Variant variant : Variant.values()) {
                    assertThat(CoordinateMoves.parse(moves, CoordinateMoves.format(move, variant)))
                            .isEqualTo(move);
                }
            }
        });
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/R3K3 w KQkq - 0 1, STANDARD, 4k3/8/8/8/8/8/8/R3K3 w Q - 0 1",
        "4k3/8/8/8/8/8/8/4K1R1 w K - 0 1, STANDARD, 4k3/8/8/8/8/8/8/4K1R1 w - - 0 1",
        "4k3/8/8/8/8/8/8/4K1R1 w K - 0 1, CHESS960, 4k3/8/8/8/8/8/8/4K1R1 w K - 0 1",
        "4k3/8/8/8/8/8/8/4K1RR w G - 0 1, CHESS960, 4k3/8/8/8/8/8/8/4K1RR w G - 0 1",
        "4k3/8/8/8/8/8/4K3/R6R w HA - 0 1, CHESS960, 4k3/8/8/8/8/8/4K3/R6R w - - 0 1",
        "4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1, STANDARD, 4k3/8/8/3P4/8/8/8/4K3 w - - 0 1",
        "4k3/8/8/8/8/8/8/4K3 w - a1 0 0, STANDARD, 4k3/8/8/8/8/8/8/4K3 w - - 0 1",
        "4k3/8/8/8/8/8/8/4K3   b, STANDARD, 4k3/8/8/8/8/8/8/4K3 b - - 0 1"
    })
    void staleFlagsAreDroppedAndMissingFieldsFilled(String fen, Variant variant, String expected) {
        Board board = Fen.parse(fen, variant);
        assertThat(Fen.format(board)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/4R3/4K3 w - -, the side not to move is in check",
        "8/8/8/8/8/8/4k3/4K3 w - -, the side not to move is in check",
        "4k3/8/8/8/8/8/8/8 w - -, no white king",
        "8/8/8/8/8/8/8/4K3 w - -, no black king",
        "4k3/8/8/8/8/8/8/K3K3 w - -, more than one king",
        "P3k3/8/8/8/8/8/8/4K3 w - -, first or last rank",
        "4k3/8/8/8/8/8/4K3 w - -, 8 ranks",
        "4k3/8/8/8/8/8/8/4K3R w - -, rank 1 has 9 squares",
        "4k3/8/8/8/8/8/8/4K2X w - -, unknown piece X",
        "4k3/8/8/8/8/8/8/4K3 x - -, side to move",
        "4k3/8/8/8/8/8/8/4K3 w Z -, unknown letter Z",
        "4k3/8/8/8/8/8/8/4K3 w - e9, en-passant",
        "4k3/8/8/8/8/8/8/4K3 w - - 99999999999 1, halfmove clock",
        "'', fields"
    })
    void aBadFenIsRefusedWithItsReason(String fen, String reason) {
        assertThatThrownBy(() -> Fen.parse(fen))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aProgramCanTellWhyAPositionIsIllegal() {
        assertThatThrownBy(() -> Fen.parse("4k3/8/8/8/8/8/8/8 w - -"))
                .isInstanceOfSatisfying(
                        IllegalPositionException.class,
                        illegal ->
                                assertThat(illegal.reason()).isEqualTo(IllegalPositionException.Reason.NO_WHITE_KING));
    }
}
