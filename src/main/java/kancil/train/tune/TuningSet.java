package kancil.train.tune;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kancil.board.Board;
import kancil.board.Color;
import kancil.eval.classical.FeatureCounter;
import kancil.train.data.DataReader;

/** Positions drawn evenly from all games of some data files. Whole games are held out, to measure the fit. */
final class TuningSet {
    static final int HELD_OUT_ONE_IN = 20;

    final List<Sample> training = new ArrayList<>();
    final List<Sample> heldOut = new ArrayList<>();

    private final FeatureCounter counter = new FeatureCounter();
    private final Random random;
    private final double share;
    private final double resultShare;
    private long games;

    private TuningSet(Random random, double share, double resultShare) {
        this.random = random;
        this.share = share;
        this.resultShare = resultShare;
    }

    static TuningSet read(List<Path> files, Tuner.Plan plan, Random random) throws IOException {
        double available = 0;
        for (Path file : files) {
            try (DataReader reader = DataReader.open(file)) {
                available += (double) reader.positions();
            }
        }
        TuningSet samples = new TuningSet(random, plan.positions() / available, plan.resultShare());
        for (Path file : files) {
            try (DataReader reader = DataReader.open(file)) {
                for (int game = 0; game < reader.games(); game++) {
                    samples.add(reader, game);
                }
            }
        }
        return samples;
    }

    long games() {
        return games;
    }

    private void add(DataReader reader, int game) throws IOException {
        List<Sample> samples = ++games % HELD_OUT_ONE_IN == 0 ? heldOut : training;
        reader.visit(game, (board, score, halfPoints) -> {
            if (random.nextDouble() < share) {
                float target = target(board, score, halfPoints);
                counter.count(board).ifPresent(features -> samples.add(new Sample(features, target)));
            }
        });
    }

    private float target(Board board, int score, int halfPoints) {
        double forMover = resultShare * halfPoints / 2 + (1 - resultShare) * FloatEvaluation.expectedResult(score);
        return (float) (board.sideToMove() == Color.WHITE ? forMover : 1 - forMover);
    }
}
