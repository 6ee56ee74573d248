package kancil.board;

import static org.assertj.core.api.Assertions.assertThat;

import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaticExchangeTest {
    @ParameterizedTest(name = "{3}")
    @CsvSource({
        "4k3/8/8/3p4/8/8/8/3RK3 w - -, d1d5, 100, a free pawn",
        "4k3/8/4p3/3p4/8/8/8/3RK3 w - -, d1d5, -400, a defended pawn",
        "3rk3/8/8/3p4/8/8/3R4/3RK3 w - -, d2d5, 100, a rook behind a rook",
        "3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -, d2d5, -400, doubled rooks on both sides",
        "4k3/8/4p3/3n4/4P3/5B2/8/4K3 w - -, e4d5, 320, a bishop behind a pawn",
        "4k3/3p4/8/8/B7/8/8/3RK3 w - -, d1d7, 100, a king cannot take a defended piece",
        "4k3/3p4/8/8/8/8/8/3RK3 w - -, d1d7, -400, but it takes a loose one",
        "3rk3/8/8/3pP3/8/8/8/3RK3 w - d6, e5d6, 100, en passant opens the file",
        "r3k3/1P6/8/8/8/8/8/4K3 w - -, b7b8q, -100, a promotion that is taken",
        "r3k3/1P6/8/8/8/8/8/4K3 w - -, b7a8q, 1350, a promotion that takes",
        "4k3/8/2p5/8/8/2N5/8/4K3 w - -, c3d5, -320, a quiet move into a pawn",
        "4k3/8/4p3/3p4/8/2N5/8/4RK2 w - -, c3d5, 100, a pinned pawn does not defend",
        "4k3/4n3/8/3p4/8/4N3/8/4RK2 w - -, e3d5, 100, nor does a knight that the move itself pins",
        "4k3/4r3/8/4p3/8/3N4/8/4RK2 w - -, d3e5, 100, a rook takes along its pin and is taken",
        "4k3/4r3/8/4p3/8/8/8/4RK2 w - -, e1e5, -400, a pinner that captures pins no more",
        "4k3/8/8/8/8/8/8/4K2R w K -, e1g1, 0, castling"
    })
    void anExchangeIsWorthExactly(String fen, String text, int value, String what) {
        Board board = Fen.parse(fen);
        int move = CoordinateMoves.parse(board, text);
        assertThat(StaticExchange.atLeast(board, move, value)).isTrue();
        assertThat(StaticExchange.atLeast(board, move, value + 1)).isFalse();
    }

    @Test
    void knowingTheThreatsChangesNoVerdict() {
        RandomGames.visit(3, 30, board -> {
            Board unaware = Board.of(board.setup());
            board.threats();
            for (int move : board.legalMoves()) {
                int gain = StaticExchange.gain(board, move);
                assertThat(StaticExchange.atLeast(board, move, gain))
                        .isEqualTo(StaticExchange.atLeast(unaware, move, gain));
            }
        });
    }
}
