package kancil.eval.classical;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Setup;
import kancil.board.Square;
import kancil.notation.Fen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndgamesTest {
    private final ClassicalEvaluator evaluator = new ClassicalEvaluator(0);

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "bare kings, 8/8/3k4/8/8/3K4/8/8 w",
        "a knight, 8/8/3k4/8/8/3K4/8/N7 w",
        "two knights, 8/8/3k4/8/8/3K4/8/NN6 w",
        "bishops of one colour, 8/8/3k4/8/8/3K4/8/B1B5 w",
        "the wrong bishop, k7/8/8/P7/P7/3K4/8/2B5 w",
        "rook pawns alone, 7k/8/8/7P/7P/3K4/8/8 w",
        "the defender has the opposition, 8/8/4k3/8/4K3/4P3/8/8 w",
        "stalemate, k7/2Q5/8/8/8/3K4/8/8 b",
    })
    void drawn(String name, String position) {
        assertThat(forWhite(position)).isZero();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "the king is at the edge, 3k4/8/3K4/8/8/8/8/R7 w, 8/8/8/3k4/8/3K4/8/R7 w",
        "the kings are close, 3k4/8/3K4/8/8/8/8/R7 w, 3k4/8/8/8/8/3K4/8/R7 w",
        "the corner suits a dark bishop, 7k/8/6K1/8/8/8/8/1NB5 w, k7/8/1K6/8/8/8/8/1NB5 w",
        "the corner suits a light bishop, k7/8/1K6/8/8/8/8/1N1B4 w, 7k/8/6K1/8/8/8/8/1N1B4 w",
        "the pawn has promoted, Q7/8/3k4/8/8/3K4/8/8 b, 8/P7/3k4/8/8/3K4/8/8 w",
        "the attacker has the opposition, 8/8/4k3/8/4K3/4P3/8/8 b, 8/8/4k3/8/4K3/4P3/8/8 w",
        "the rook is won, 8/8/3k4/8/8/3K4/8/Q7 w, 2rk4/8/3K4/8/8/8/8/Q7 w",
        "the last pawn is taken, 8/8/3k4/8/8/3K4/8/QQR5 w, 8/7p/3k4/8/8/3K4/8/QQR5 w",
        "the bishop is the right one, k7/8/8/P7/8/3K4/8/3B4 w, k7/8/8/P7/8/3K4/8/2B5 w",
    })
    void betterWhen(String name, String better, String worse) {
        assertThat(forWhite(better)).isGreaterThan(forWhite(worse));
    }

    // The totals are those of the endgame tablebases.
    @Test
    void kingAndPawnWinsExactlyAsOftenAsItShould() {
        assertThat(kingAndPawnWins(Color.WHITE)).isEqualTo(124_960);
        assertThat(kingAndPawnWins(Color.BLACK)).isEqualTo(97_604);
    }

    private int kingAndPawnWins(int sideToMove) {
        int wins = 0;
        for (int pawn = 8; pawn < 56; pawn++) {
            for (int king = 0; king < Square.COUNT; king++) {
                long taken = Bitboards.of(pawn) | Bitboards.of(king) | Attacks.king(king);
                long free = ~taken & ~(sideToMove == Color.WHITE ? Attacks.pawn(Color.WHITE, pawn) : 0);
                for (long rest = king == pawn ? 0 : free; rest != 0; rest = Bitboards.withoutFirst(rest)) {
                    wins += evaluator.evaluate(kingAndPawn(pawn, king, Bitboards.first(rest), sideToMove)) == 0 ? 0 : 1;
                }
            }
        }
        return wins;
    }

    private static Board kingAndPawn(int pawn, int whiteKing, int blackKing, int sideToMove) {
        int[] pieces = new int[Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        pieces[pawn] = Piece.of(Color.WHITE, Piece.PAWN);
        pieces[whiteKing] = Piece.of(Color.WHITE, Piece.KING);
        pieces[blackKing] = Piece.of(Color.BLACK, Piece.KING);
        return Board.of(new Setup(pieces, sideToMove, 0, Square.NONE, 0, 1));
    }

    private int forWhite(String position) {
        Board board = Fen.parse(position + " - - 0 1");
        return board.sideToMove() == Color.WHITE ? evaluator.evaluate(board) : -evaluator.evaluate(board);
    }
}
