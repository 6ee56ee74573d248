package kancil.eval.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.MoveGenerator;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.support.Positions;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyTest {
    private final Policy shipped = Policy.shipped();

    @ParameterizedTest(name = "{3}")
    @CsvSource({
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -, g1f3, f1a6, development before a lost bishop",
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -, b1c3, e1e2, development before a king's walk",
        "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq -, b5a4, e1g1, an attacked bishop retreats",
        "r3k2r/pp3ppp/8/3N4/8/8/PP3PPP/R4RK1 w kq -, d5c7, d5c3, a fork"
    })
    void prefersTheMoveThatAPlayerWould(String fen, String better, String worse, String what) {
        Board board = Fen.parse(fen);
        int[] ratings =
                ratings(shipped, board, CoordinateMoves.parse(board, better), CoordinateMoves.parse(board, worse));
        assertThat(ratings[0]).isGreaterThan(ratings[1]);
    }

    @Test
    void ratesBothColorsAlike() {
        RandomGames.visit(1, 10, board -> {
            if (!board.inCheck()) {
                assertThat(ratings(shipped, Positions.colorFlipped(board.setup())))
                        .containsExactlyInAnyOrder(ratings(shipped, board));
            }
        });
    }

    @Test
    void theKernelsAgreeEvenWhereTheirSumsWrapAround() {
        assertThat(PolicyKernel.best()).isNotInstanceOf(ScalarPolicyKernel.class);
        Random random = new Random(2);
        short[] weights = new short[PolicyInputs.WEIGHTS];
        for (int index = 0; index < weights.length; index++) {
            weights[index] = (short) random.nextInt();
        }
        Policy scalar = new Policy(weights, PolicyKernel.scalar());
        Policy vector = new Policy(weights, PolicyKernel.best());
        RandomGames.visit(2, 5, board -> {
            if (!board.inCheck()) {
                assertThat(ratings(vector, board)).isEqualTo(ratings(scalar, board));
            }
        });
    }

    private static int[] ratings(Policy policy, Board board) {
        int[] moves = new int[MoveGenerator.CAPACITY];
        return ratings(policy, board, Arrays.copyOf(moves, MoveGenerator.quiet(board, moves, 0)));
    }

    private static int[] ratings(Policy policy, Board board, int... moves) {
        policy.rate(board, moves, 0, moves.length);
        return IntStream.range(0, moves.length).map(policy::rating).toArray();
    }
}
