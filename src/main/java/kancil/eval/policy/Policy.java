package kancil.eval.policy;

import kancil.board.Board;
import kancil.board.MoveGenerator;

/** Rates quiet moves for one thread. A rating is the log-odds that the move keeps the mover's static score or betters it. */
public final class Policy {
    /** What 1.0 is in the rows that are summed. */
    public static final int INPUT_UNIT = 64;

    /** What 1.0 is in the output weights. */
    public static final int OUTPUT_UNIT = 32;

    /** What 1.0 is in a rating. */
    public static final int UNIT = INPUT_UNIT * OUTPUT_UNIT;

    private final short[] weights;
    private final PolicyKernel kernel;
    private final PolicyInputs inputs = new PolicyInputs();
    private final short[] sums = new short[MoveGenerator.CAPACITY * PolicyInputs.WIDTH];
    private final int[] ratings = new int[MoveGenerator.CAPACITY];

    public Policy(short[] weights, PolicyKernel kernel) {
        this.weights = weights;
        this.kernel = kernel;
    }

    public static Policy shipped() {
        return new Policy(PolicyFile.shipped(), PolicyKernel.best());
    }

    /** Rates the quiet moves from {@code start} up to {@code end}, of a side that is not in check. */
    public void rate(Board board, int[] moves, int start, int end) {
        inputs.describe(board, moves, start, end);
        kernel.sumOrigins(weights, inputs, sums);
        kernel.rate(weights, inputs, sums, ratings);
    }

    /** Returns the rating of one of the moves last rated, counted from the first of them. */
    public int rating(int index) {
        return ratings[index];
    }
}
