package kancil.eval.nnue;

import kancil.board.Board;
import kancil.board.Color;
import kancil.eval.Evaluator;

/** Scores positions with a network: both sides' accumulators, clipped and squared, into one weighted sum. */
public final class NeuralEvaluator implements Evaluator {
    private final Network network;
    private final Kernel kernel;
    private final Accumulators accumulators;
    private final ThreatAccumulators threats;

    private final int[] groups = new int[Shape.GROUPS];

    public NeuralEvaluator(Network network, Kernel kernel) {
        this.network = network;
        this.kernel = kernel;
        accumulators = new Accumulators(network, kernel);
        threats = new ThreatAccumulators(network, kernel);
    }

    @Override
    public int evaluate(Board board) {
        int bucket = network.shape().outputBucket(Long.bitCount(board.occupied()));
        if (network.shape().hasThreats()) {
            threats.update(board);
        }
        int sum = 0;
        for (int side = 0; side < Color.COUNT; side++) {
            int color = board.sideToMove() ^ side;
            int start = accumulators.update(board, color);
            OutputLayer layer = network.outputLayer(bucket, side);
            sum += kernel.weightedSquares(
                    accumulators.values, start, threats.values, threats.start(board, color), layer, groups);
        }
        sum += kernel.hidden(groups, network.hiddenLayer(bucket));
        return Math.max(-LIMIT, Math.min(LIMIT, network.centipawns(sum, bucket)));
    }
}
