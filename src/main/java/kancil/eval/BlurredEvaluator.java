package kancil.eval;

import kancil.board.Board;

/**
 * Misjudges every position by an amount of its own, mostly small and now and then large, as a person does. The same
 * seed misjudges the same position in the same way.
 *
 * @param blur the standard deviation of the error, in centipawns
 */
public record BlurredEvaluator(Evaluator sharp, int blur, long seed) implements Evaluator {
    private static final long MIXER = 0x9e3779b97f4a7c15L;

    /** The standard deviation of a sum of four random signed bytes. */
    private static final int SUM_DEVIATION = 148;

    @Override
    public int evaluate(Board board) {
        long bits = (board.key() ^ seed) * MIXER;
        int sum = (byte) (bits >> 32) + (byte) (bits >> 40) + (byte) (bits >> 48) + (byte) (bits >> 56);
        return Math.max(-LIMIT, Math.min(LIMIT, sharp.evaluate(board) + sum * blur / SUM_DEVIATION));
    }
}
