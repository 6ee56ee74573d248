package kancil.study.review;

import kancil.board.Board;
import kancil.search.Score;
import kancil.search.WinModel;

/**
 * Brings the engine's centipawns to the scale of lichess's {@code [%eval]}, for which its winning chances are made.
 *
 * @param bareFactor what a score of one pawn is multiplied by when only the kings are left
 * @param fullFactor the same on a full board
 * @param exponent bends the scale: below 1, large scores grow more slowly
 */
public record EvalScale(double bareFactor, double fullFactor, double exponent) {
    /** From {@code bench/verdicts --fit}; a new network needs a new fit. */
    public static final EvalScale SHIPPED = new EvalScale(1, 1, 1);

    /** A tablebase win scores 200 pawns, which other programs do not expect. Any of them takes this for a win. */
    private static final int MOST_CENTIPAWNS = 5000;

    /** Converts the engine's score of a position. */
    public Eval eval(Score score, Board board) {
        if (score.isMate()) {
            return new Eval(score, board.sideToMove());
        }
        double factor = bareFactor + (fullFactor - bareFactor) * WinModel.material(board);
        double pawns = factor * Math.pow(Math.abs(score.value()) / Eval.CENTIPAWNS_PER_PAWN, exponent);
        int centipawns = (int) Math.min(MOST_CENTIPAWNS, Math.round(pawns * Eval.CENTIPAWNS_PER_PAWN));
        return new Eval(Score.centipawns(Integer.signum(score.value()) * centipawns), board.sideToMove());
    }
}
