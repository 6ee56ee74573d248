package kancil.train.tune;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import kancil.eval.classical.Weights;

/** Fits the classical weights, from plain ones, by minimising the squared error of the expected result. */
public final class Tuner {
    /**
     * What to fit, and how long.
     *
     * @param positions about how many to draw from the files
     * @param resultShare how much of the target is the game's result, from 0 to 1; the rest comes from the score
     */
    public record Plan(int positions, int epochs, double resultShare, long seed) {}

    /** A mean squared error on the positions that were fitted, and on those of the games that were held out. */
    public record Loss(double training, double heldOut) {}

    /** The fitted weights, and how well the plain ones and these do. */
    public record Fit(Weights weights, int positions, long games, Loss before, Loss after) {}

    private static final int BATCH = 2048;

    /** About how many centipawns a weight may move in one of the first steps. */
    private static final double FIRST_RATE = 2;

    private static final int MATERIAL_STEPS = 500;

    /** Holds a weight near its plain value until some dozens of positions speak for another. */
    private static final double PULL_TO_PLAIN = 3e-5;

    private final FloatEvaluation model = new FloatEvaluation(Weights.plain());
    private final double[] plain = model.parameters.clone();
    private final List<Sample> samples;
    private final Random random;

    private Tuner(List<Sample> samples, Random random) {
        this.samples = samples;
        this.random = random;
    }

    /** Runs a whole fit. The same files and plan give the same weights. */
    public static Fit fit(List<Path> files, Plan plan, Consumer<String> reports) throws IOException {
        Random random = new Random(plan.seed());
        TuningSet samples = TuningSet.read(files, plan, random);
        if (samples.training.isEmpty() || samples.heldOut.isEmpty()) {
            throw new IllegalArgumentException(
                    "too few positions to fit some and hold out those of one game in " + TuningSet.HELD_OUT_ONE_IN);
        }
        Tuner tuner = new Tuner(samples.training, random);
        tuner.fitMaterial();
        tuner.fitAll(plan.epochs(), reports);
        Weights fitted = tuner.model.rounded();
        int positions = samples.training.size() + samples.heldOut.size();
        return new Fit(fitted, positions, samples.games(), loss(Weights.plain(), samples), loss(fitted, samples));
    }

    private static Loss loss(Weights weights, TuningSet samples) {
        FloatEvaluation model = new FloatEvaluation(weights);
        return new Loss(model.loss(samples.training), model.loss(samples.heldOut));
    }

    // Material goes first, or every table of a piece would take up a part of its value.
    private void fitMaterial() {
        Collections.shuffle(samples, random);
        Adam adam = new Adam(model.parameters);
        for (int step = 0; step < MATERIAL_STEPS; step++) {
            double[] gradient = new double[FloatEvaluation.PARAMETERS];
            addGradient(step % batches(), gradient);
            for (int at = 0; at < FloatEvaluation.PARAMETERS; at++) {
                gradient[at] = FloatEvaluation.isMaterial(at) ? gradient[at] : 0;
            }
            adam.step(gradient, 2 * FIRST_RATE);
        }
    }

    private void fitAll(int epochs, Consumer<String> reports) {
        Adam adam = new Adam(model.parameters);
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(samples, random);
            double errors = 0;
            for (int batch = 0; batch < batches(); batch++) {
                double[] gradient = pullToPlain();
                errors += addGradient(batch, gradient);
                double done = (epoch + (double) batch / batches()) / epochs;
                adam.step(gradient, FIRST_RATE * (1 + Math.cos(Math.PI * done)) / 2);
                model.constrain();
            }
            reports.accept(String.format(
                    Locale.ROOT, "epoch %d of %d: loss %.6f", epoch + 1, epochs, errors / samples.size()));
        }
    }

    private double[] pullToPlain() {
        double[] gradient = new double[FloatEvaluation.PARAMETERS];
        double pull = PULL_TO_PLAIN / batches();
        for (int at = 0; at < FloatEvaluation.PARAMETERS; at++) {
            gradient[at] = FloatEvaluation.isMaterial(at) ? 0 : pull * (model.parameters[at] - plain[at]);
        }
        return gradient;
    }

    /** Adds the gradient of a batch's squared errors, and returns their sum. */
    private double addGradient(int batch, double[] gradient) {
        double errors = 0;
        for (Sample sample : samples.subList(batch * BATCH, Math.min((batch + 1) * BATCH, samples.size()))) {
            errors += model.addGradient(sample, gradient);
        }
        return errors;
    }

    private int batches() {
        return (samples.size() + BATCH - 1) / BATCH;
    }
}
