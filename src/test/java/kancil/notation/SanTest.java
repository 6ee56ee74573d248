package kancil.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import kancil.board.Board;
import kancil.board.Move;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SanTest {
    private static final String PAWN_OR_BISHOP = "4k3/8/8/8/8/2n5/1P6/4BK2 w";
    private static final String PAWN_ONLY = "4k3/8/8/8/8/2n5/1P6/5K2 w";
    private static final String BISHOP_ONLY = "4k3/8/8/8/8/2n5/8/4BK2 w";
    private static final String PROMOTION = "3r4/2P5/7k/8/8/8/8/4K3 w";
    private static final String CASTLING = "3k4/8/8/8/8/8/8/R3K2R w KQ";

    @Test
    void everyMoveIsReadBackFromSanAndFromCoordinates() {
        RandomGames.visit(4, 6, board -> {
            for (int move : board.legalMoves()) {
                assertThat(San.parse(board, San.format(board, move))).isEqualTo(move);
                assertThat(San.parseRecorded(board, San.format(board, move))).isEqualTo(move);
                for (Variant variant : Variant.values()) {
                    assertThat(San.parse(board, CoordinateMoves.format(move, variant)))
                            .isEqualTo(move);
                }
            }
        });
    }

    @ParameterizedTest
    @CsvSource({
        PROMOTION + ", cxd8Q, cxd8=Q",
        PROMOTION + ", cd8=n, cxd8=N",
        PROMOTION + ", c7c8b, c8=B",
        PROMOTION + ", c7-c8/R, c8=R",
        CASTLING + ", 0-0-0+, O-O-O+",
        CASTLING + ", oo, O-O",
        CASTLING + ", e1g1, O-O",
        CASTLING + ", e1h1, O-O",
        "4k1n1/8/8/8/8/8/8/4K3 b, Nge7, Ne7",
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6, exd6 e.p., exd6",
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6, ed6ep, exd6",
        Fen.STANDARD + ", e4!?, e4",
        Fen.STANDARD + ", E2-E4, e4",
        Fen.STANDARD + ", B1C3, Nc3",
        Fen.STANDARD + ", nxf3+, Nf3",
        Fen.STANDARD + ", Ng1-f3, Nf3",
        Fen.STANDARD + ", Pb4, b4",
        PAWN_OR_BISHOP + ", bxc3, bxc3",
        PAWN_OR_BISHOP + ", Bc3, Bxc3",
        PAWN_ONLY + ", Bxc3, bxc3",
        BISHOP_ONLY + ", bc3, Bxc3",
        "4k3/8/8/R7/8/8/8/R3K3 w, a1a3, R1a3",
        "1k6/8/8/8/4Q2Q/8/8/K6Q w, h4e1, Qh4e1",
        "4k3/8/8/8/1b6/2N5/8/4K1N1 w, g1e2, Ne2",
        "6k1/5ppp/8/8/8/8/8/R3K3 w, ra8, Ra8#",
    })
    void looseSpellingsAreWrittenBackInStandardForm(String fen, String typed, String standard) {
        Board board = Fen.parse(fen);
        assertThat(San.format(board, San.parse(board, typed))).isEqualTo(standard);
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/5N2/8/1N2K3 w, Nd2, AMBIGUOUS, Nbd2 or Nfd2",
        PROMOTION + ", c8, AMBIGUOUS, c8=B or c8=N or c8=Q or c8=R",
        PAWN_OR_BISHOP + ", BXC3, AMBIGUOUS, Bxc3 or bxc3",
        PROMOTION + ", c8=K, ILLEGAL, c8=K",
        PAWN_ONLY + ", c3, ILLEGAL, c3",
        BISHOP_ONLY + ", b1c3, ILLEGAL, b1c3",
        Fen.STANDARD + ", e5, ILLEGAL, e5",
        Fen.STANDARD + ", e4=Q, ILLEGAL, e4=Q",
        Fen.STANDARD + ", O-O, ILLEGAL, O-O",
        Fen.STANDARD + ", Sf3, MALFORMED, Sf3",
        Fen.STANDARD + ", e9, MALFORMED, e9",
        Fen.STANDARD + ", O, MALFORMED, O",
        Fen.STANDARD + ", --, MALFORMED, --",
        Fen.STANDARD + ", help, MALFORMED, help",
        Fen.STANDARD + ", '', MALFORMED, not a move",
    })
    void refusalsSayWhy(String fen, String typed, MoveException.Kind kind, String message) {
        assertThatExceptionOfType(MoveException.class)
                .isThrownBy(() -> San.parse(Fen.parse(fen), typed))
                .withMessageContaining(message)
                .extracting(MoveException::kind)
                .isEqualTo(kind);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--", "Z0", "0000"})
    void filesMayPassButNotInCheck(String pass) {
        assertThat(San.parseRecorded(Board.standard(), pass)).isEqualTo(Move.NONE);
        assertThatExceptionOfType(MoveException.class)
                .isThrownBy(() -> San.parseRecorded(Fen.parse("4k3/8/8/8/8/8/8/r3K3 w"), pass));
    }

    @Test
    void aBishopInAFileIsNeverTakenForAPawn() {
        assertThatExceptionOfType(MoveException.class)
                .isThrownBy(() -> San.parseRecorded(Fen.parse(PAWN_ONLY), "Bxc3"));
    }
}
