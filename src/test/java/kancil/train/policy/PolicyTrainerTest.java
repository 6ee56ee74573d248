package kancil.train.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kancil.board.Board;
import kancil.eval.Evaluator;
import kancil.eval.Points;
import kancil.eval.policy.Policy;
import kancil.eval.policy.PolicyKernel;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.train.datagen.Openings;
import org.junit.jupiter.api.Test;

class PolicyTrainerTest {
    private static final Evaluator MATERIAL = board -> 100 * Points.lead(board, board.sideToMove());

    @Test
    void aTeacherThatCountsMaterialTeachesNotToHangAPiece() {
        PolicyTrainer trainer = new PolicyTrainer(new Openings(List.of(), 0), MATERIAL, 1);
        for (int step = 0; step < 40; step++) {
            trainer.step(0.01f);
        }
        Board board = Fen.parse("r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQ1RK1 w - -");
        int[] moves = {CoordinateMoves.parse(board, "c4b3"), CoordinateMoves.parse(board, "c4a6")};
        Policy policy = new Policy(trainer.weights(), PolicyKernel.best());
        policy.rate(board, moves, 0, moves.length);
        assertThat(policy.rating(0)).isGreaterThan(policy.rating(1) + Policy.UNIT);
    }

    @Test
    void aMoveIsScoredAfterTheCapturesThatItAllows() {
        Board board = Fen.parse("4k3/8/2p5/8/8/2N5/8/4K3 w - -");
        CaptureSearch search = new CaptureSearch(MATERIAL);
        assertThat(search.scoreOf(board, CoordinateMoves.parse(board, "c3e4"), -999, 999))
                .isEqualTo(200);
        assertThat(search.scoreOf(board, CoordinateMoves.parse(board, "c3d5"), -999, 999))
                .isEqualTo(-100);
    }
}
