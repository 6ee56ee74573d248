package kancil.study.review;

import static kancil.study.SteadyScore.CERTAIN_CENTIPAWNS;

import kancil.board.Board;
import kancil.search.Score;
import kancil.search.WinModel;

/**
 * Brings the engine's centipawns to the scale of lichess's {@code [%eval]}, for which its winning chances are made.
 *
 * @param bareFactor what a score of one pawn is multiplied by when only the kings are left
 * @param fullFactor the same on a full board
 * @param exponent above 1, small scores shrink
 * @param damping makes large scores grow more slowly
 * @param optimism the pawns by which a short search overrates the side to move, which would count twice in every loss
 */
public record EvalScale(double bareFactor, double fullFactor, double exponent, double damping, double optimism) {
    /** From {@code bench/verdicts --fit}; a new network needs a new fit. */
    public static final EvalScale SHIPPED = new EvalScale(1.30, 0.90, 0.95, 0, -0.01);

    /** Converts the engine's score of a position. */
    public Eval eval(Score score, Board board) {
        if (score.isMate() || score.value() == 0) {
            return new Eval(score, board.sideToMove());
        }
        double sober = score.value() / Eval.CENTIPAWNS_PER_PAWN - optimism;
        double factor = bareFactor + (fullFactor - bareFactor) * WinModel.material(board);
        double pawns = factor * Math.pow(Math.abs(sober), exponent) / (1 + damping * Math.abs(sober));
        // A tablebase win scores 200 pawns, which other programs do not expect.
        double centipawns =
                Math.abs(score.value()) >= CERTAIN_CENTIPAWNS ? CERTAIN_CENTIPAWNS : pawns * Eval.CENTIPAWNS_PER_PAWN;
        return new Eval(Score.centipawns((int) Math.round(Math.copySign(centipawns, sober))), board.sideToMove());
    }
}
