package kancil.train.network;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Positions of the held-out games, which tell how a model does on what it has not learnt. */
final class ValidationSet {
    private static final int MOST_POSITIONS = 200_000;

    private final ShuffleBuffer samples = new ShuffleBuffer(MOST_POSITIONS);

    ValidationSet(Dataset dataset) throws IOException {
        // In a fixed random order, so that every file has its share however many games are held out.
        List<Long> heldOut =
                Arrays.stream(dataset.games(true)).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(heldOut, new Random(0));
        for (long game : heldOut) {
            if (samples.positions() < MOST_POSITIONS) {
                dataset.replay(game, samples::add);
            }
        }
    }

    int positions() {
        return samples.positions();
    }

    double loss(Backpropagation pass) {
        pass.followModel();
        double total = IntStream.range(0, samples.groups())
                .mapToDouble(index -> pass.loss(samples.siblingsAt(index)))
                .sum();
        return total / samples.positions();
    }
}
