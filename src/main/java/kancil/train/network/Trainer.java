package kancil.train.network;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kancil.eval.nnue.NetworkFile;
import kancil.io.Progress;
import kancil.train.ThreadPool;
import kancil.train.network.Checkpoint.Loss;

/** Runs the training loop. Each thread learns from its own games, and all meet after every batch to take one step. */
public final class Trainer {
    private static final int MOST_STAGES = 40;

    /** A stage learns from at least this many times the positions that it validates on. */
    private static final int LEAST_STAGE_TO_VALIDATION = 10;

    private static final int SHUFFLED_POSITIONS = 16_000_000;
    private static final int HEAP_SHARE = 3;

    /** The rate climbs over the first steps, while the optimiser learns the sizes of the gradients. */
    private static final int RAMP_STEPS = 100;

    private static final double FINAL_RATE_SHARE = 0.005;

    /**
     * How to train.
     *
     * @param positions how many to learn from in all, each repeat counted
     * @param rate the learning rate at the start, from which it falls along a cosine
     * @param pooling how strongly related rows are drawn together
     */
    public record Plan(
            long positions, int batch, double rate, float pooling, Objective objective, int threads, long seed) {}

    private final Plan plan;
    private final Checkpoint state;
    private final Consumer<String> reports;
    private final List<DataLoader> loaders;
    private final List<Backpropagation> passes;
    private final Factoriser factoriser;
    private final ValidationSet validation;

    public Trainer(Plan plan, Dataset dataset, Checkpoint state, Consumer<String> reports) throws IOException {
        this.plan = plan;
        this.state = state;
        this.reports = reports;
        long[] games = dataset.games(false);
        int threads = Math.min(plan.threads(), games.length);
        long affordable = Runtime.getRuntime().maxMemory() / HEAP_SHARE / ShuffleBuffer.BYTES_ALONE;
        int capacity = (int) (Math.min(dataset.positions(), Math.min(SHUFFLED_POSITIONS, affordable)) / threads) + 1;
        SplittableRandom seeds = new SplittableRandom(plan.seed() + state.steps);
        loaders = IntStream.range(0, threads)
                .mapToObj(thread -> new DataLoader(dataset, share(games, thread, threads), capacity, seeds.split()))
                .toList();
        passes = Stream.generate(() -> new Backpropagation(state.model, plan.objective()))
                .limit(threads)
                .toList();
        factoriser = new Factoriser(state.model.shape, plan.pooling());
        validation = new ValidationSet(dataset);
    }

    /** Trains, saving the network, its checkpoint and its loss plot as it goes. Returns the last validation loss. */
    public double run(RunFiles files) throws IOException {
        Progress progress = new Progress(reports, "positions", state.positions, plan.positions());
        long stageLength =
                Math.max(plan.positions() / MOST_STAGES + 1, (long) LEAST_STAGE_TO_VALIDATION * validation.positions());
        try (ThreadPool pool = new ThreadPool(passes.size())) {
            while (state.positions < plan.positions()) {
                long stageStart = state.positions;
                long stageEnd = Math.min(plan.positions(), stageStart + stageLength);
                double total = 0;
                while (state.positions < stageEnd) {
                    total += learnBatch(pool);
                    progress.update(state.positions);
                }
                save(
                        new Loss(
                                state.positions,
                                total / (state.positions - stageStart),
                                validation.loss(passes.get(0))),
                        files);
            }
        }
        progress.report(state.positions);
        // A run that was resumed at its end has saved nothing yet.
        NetworkFile.write(state.model.quantised(), files.network());
        return validation.loss(passes.get(0));
    }

    private double learnBatch(ThreadPool pool) throws IOException {
        int each = Math.max(1, plan.batch() / pool.size());
        double[] losses = new double[pool.size()];
        int[] positions = new int[pool.size()];
        float[][] gradients = new float[pool.size()][];
        pool.run(thread -> {
            DataLoader loader = loaders.get(thread);
            Backpropagation pass = passes.get(thread);
            pass.followModel();
            loader.arrangeBatch(each, state.model.shape);
            double loss = 0;
            int learnt = 0;
            while (learnt < each) {
                Siblings siblings = loader.next();
                loss += pass.learn(siblings);
                learnt += siblings.size();
            }
            positions[thread] = learnt;
            losses[thread] = loss;
            gradients[thread] = pass.finishBatch();
        });
        state.steps++;

        long size = state.model.parameters.length;
        pool.run(thread -> state.optimiser.step(
                List.of(gradients),
                (int) (size * thread / pool.size()),
                (int) (size * (thread + 1) / pool.size()),
                rate(),
                state.steps));
        pool.run(thread -> factoriser.step(state.model.parameters, gradients[0], rate(), thread, pool.size()));
        state.positions += Arrays.stream(positions).sum();
        return Arrays.stream(losses).sum();
    }

    private float rate() {
        double cosine = (1 + Math.cos(Math.PI * state.positions / plan.positions())) / 2;
        double ramp = Math.min(1, (double) state.steps / RAMP_STEPS);
        return (float) (plan.rate() * ramp * (FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * cosine));
    }

    private void save(Loss loss, RunFiles files) throws IOException {
        state.losses.add(loss);
        reports.accept(String.format(
                Locale.ROOT, "training loss %.6f, validation loss %.6f", loss.training(), loss.validation()));
        files.save(state);
    }

    private static long[] share(long[] games, int thread, int threads) {
        return IntStream.iterate(thread, index -> index < games.length, index -> index + threads)
                .mapToLong(index -> games[index])
                .toArray();
    }
}
