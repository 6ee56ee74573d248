package kancil.train.policy;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import kancil.eval.Evaluator;
import kancil.train.datagen.Openings;
import kancil.train.network.AdamW;

/** Fits a new policy to lessons that are made as they are needed. None is seen twice, so the loss needs no validation set. */
public final class PolicyTrainer {
    /** A step takes one lesson from each of so many games, since those of one game are alike. */
    public static final int BATCH = 512;

    private final List<Wanderer> wanderers;
    private final FloatPolicy policy;
    private final AdamW optimiser;
    private long steps;

    public PolicyTrainer(Openings openings, Evaluator teacher, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        wanderers = Stream.generate(() -> new Wanderer(() -> openings.pick(random), teacher, random))
                .limit(BATCH)
                .toList();
        policy = new FloatPolicy(random);
        optimiser = new AdamW(policy.weights);
    }

    /** Learns from one batch, and returns the loss for a move before it did. */
    public double step(float rate) {
        double loss = 0;
        int moves = 0;
        Arrays.fill(policy.gradients, 0);
        for (Lesson lesson : wanderers.stream().map(Wanderer::next).toList()) {
            loss += policy.study(lesson);
            moves += lesson.moves.length;
        }
        optimiser.step(List.of(policy.gradients), 0, policy.weights.length, rate, ++steps);
        return loss / moves;
    }

    public short[] weights() {
        return policy.rounded();
    }
}
