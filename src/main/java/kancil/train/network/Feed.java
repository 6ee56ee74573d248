package kancil.train.network;

import java.io.IOException;
import java.util.random.RandomGenerator;
import kancil.eval.nnue.Shape;

/**
 * An endless supply of shuffled samples for one thread. Its games are read in a new random order on every pass, and
 * the positions of many games are mixed in a buffer.
 */
final class Feed {
    /** The buffer is full when a long game might no longer fit. */
    static final int SLACK = 20_000;

    private final Samples samples;
    private final Corpus corpus;
    private final long[] games;
    private final RandomGenerator random;
    private int nextGame;
    private int nextFamily;

    Feed(Corpus corpus, long[] games, int capacity, RandomGenerator random) {
        this.corpus = corpus;
        this.games = games;
        this.random = random;
        samples = new Samples(capacity + SLACK);
    }

    /** Puts the next so many positions in the order that is quickest to learn. Within a batch any order will do. */
    void arrangeBatch(int positions, Shape shape) {
        samples.groupByKings(nextFamily, positions, shape);
    }

    /** Returns a family, which is valid until the next is asked for. */
    Family next() throws IOException {
        if (nextFamily == samples.families()) {
            refill();
        }
        return samples.family(nextFamily++);
    }

    private void refill() throws IOException {
        samples.clear();
        for (int read = 0; read < games.length && samples.room() > SLACK; read++) {
            corpus.replay(drawGame(), samples::add);
        }
        if (samples.families() == 0) {
            throw new IOException("the training data has too few labelled positions");
        }
        samples.shuffle(random);
        nextFamily = 0;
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
