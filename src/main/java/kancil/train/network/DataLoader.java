package kancil.train.network;

import java.io.IOException;
import java.util.random.RandomGenerator;
import kancil.eval.nnue.Shape;

/**
 * An endless supply of shuffled samples for one thread. Its games are read in a new random order on every pass, and
 * the positions of many games are mixed in a buffer.
 */
final class DataLoader {
    /** The buffer is full when a long game might no longer fit. */
    static final int SLACK = 20_000;

    private final ShuffleBuffer samples;
    private final Dataset dataset;
    private final long[] games;
    private final RandomGenerator random;
    private int nextGame;
    private int nextGroup;

    DataLoader(Dataset dataset, long[] games, int capacity, RandomGenerator random) {
        this.dataset = dataset;
        this.games = games;
        this.random = random;
        samples = new ShuffleBuffer(capacity + SLACK);
    }

    /** Puts the next so many positions in the order that is quickest to learn. Within a batch any order will do. */
    void arrangeBatch(int positions, Shape shape) {
        samples.groupByKings(nextGroup, positions, shape);
    }

    /** Returns a group, which is valid until the next is asked for. */
    Siblings next() throws IOException {
        if (nextGroup == samples.groups()) {
            refill();
        }
        return samples.siblingsAt(nextGroup++);
    }

    private void refill() throws IOException {
        samples.clear();
        for (int read = 0; read < games.length && samples.room() > SLACK; read++) {
            dataset.replay(drawGame(), samples::add);
        }
        if (samples.groups() == 0) {
            throw new IOException("the training data has too few labelled positions");
        }
        samples.shuffle(random);
        nextGroup = 0;
    }

    private long drawGame() {
        int drawn = random.nextInt(nextGame, games.length);
        long game = games[drawn];
        games[drawn] = games[nextGame];
        games[nextGame] = game;
        nextGame = (nextGame + 1) % games.length;
        return game;
    }
}
