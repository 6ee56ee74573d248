package kancil.search;

import kancil.board.Board;
import kancil.eval.Evaluator;

/**
 * What a position is worth to the side to move.
 *
 * @param value centipawns, of which 100 is an even chance of winning, or the moves to mate: negative when being mated, and 0 when mated already
 */
public record Score(boolean isMate, int value) {
    public static Score centipawns(int centipawns) {
        return new Score(false, centipawns);
    }

    public static Score mateIn(int moves) {
        return new Score(true, moves);
    }

    static Score of(int score, Board position) {
        if (Scores.isMate(score)) {
            return mateIn(score > 0 ? (Scores.MATE - score + 1) / 2 : -(Scores.MATE + score) / 2);
        }
        if (Scores.isDecisive(score)) {
            int distance = Scores.TABLEBASE_WIN - Math.abs(score);
            return centipawns(Integer.signum(score) * (Evaluator.LIMIT - distance));
        }
        return centipawns(WinModel.SHIPPED.centipawns(score, WinModel.material(position)));
    }
}
