package kancil.train.tune;

import static kancil.eval.classical.Formula.CLEAR_LEAD;
import static kancil.eval.classical.Formula.ENDGAME_DANGER_DIVISOR;
import static kancil.eval.classical.Formula.FULL_PHASE;
import static kancil.eval.classical.Formula.FULL_SCALE;
import static kancil.eval.classical.Formula.MAX_DANGER;
import static kancil.eval.classical.Formula.MIDDLEGAME_DANGER_DIVISOR;
import static kancil.eval.classical.Formula.SURPLUS_DIVISOR;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import kancil.eval.classical.Constraints;
import kancil.eval.classical.FeatureCounts;
import kancil.eval.classical.FeatureCounts.Sum;
import kancil.eval.classical.Weights;
import kancil.eval.nnue.Network;

/**
 * The classical evaluation in floating point, with the gradient of its squared error. For one thread. It takes no lazy
 * exit: a fit would make use of that, and leave a cliff in the score where it sets in.
 */
final class FloatEvaluation {
    /** Each weight is two parameters side by side: middlegame, then endgame. */
    static final int PARAMETERS = 2 * Weights.COUNT;

    private static final int[] SCALES = parametersOf(Constraints::isScale);
    private static final int[] FIXED = parametersOf(Constraints::isFixed);

    final double[] parameters = new double[PARAMETERS];

    // The steps of the last score, which its gradient goes back through.
    private final Pair bonus = new Pair();
    private final Pair whiteDanger = new Pair();
    private final Pair blackDanger = new Pair();
    private final Pair scaleWeight = new Pair();
    private int phase;
    private double unscaled;
    private double scale;

    private static final class Pair {
        double middlegame;
        double endgame;
    }

    FloatEvaluation(Weights weights) {
        for (int index = 0; index < Weights.COUNT; index++) {
            parameters[2 * index] = weights.middlegame(index);
            parameters[2 * index + 1] = weights.endgame(index);
        }
    }

    static double expectedResult(double score) {
        return 1 / (1 + Math.exp(-score / Network.CENTIPAWNS));
    }

    static boolean isMaterial(int parameter) {
        return Constraints.isMaterial(parameter / 2);
    }

    /** Brings the weights that a step has taken out of their range back to its edge. */
    void constrain() {
        for (int at : SCALES) {
            parameters[at] = Math.max(0, Math.min(parameters[at], FULL_SCALE));
        }
        for (int at : FIXED) {
            parameters[at] = 0;
        }
    }

    Weights rounded() {
        return Weights.of(
                index -> (int) Math.round(parameters[2 * index]), index -> (int) Math.round(parameters[2 * index + 1]));
    }

    /** Returns the score for White. */
    double score(FeatureCounts features) {
        phase = features.phase();
        unscaled = taper(add(features, Sum.BONUS, bonus))
                + attack(add(features, Sum.WHITE_DANGER, whiteDanger))
                - attack(add(features, Sum.BLACK_DANGER, blackDanger));
        Sum leader = leaderScale();
        boolean full = features.start(leader) == features.end(leader);
        scale = full ? 1 : taper(add(features, leader, scaleWeight)) / FULL_SCALE;
        double scaled = unscaled * scale;
        double clear = Math.max(-CLEAR_LEAD, Math.min(scaled, CLEAR_LEAD));
        return clear + (scaled - clear) / SURPLUS_DIVISOR;
    }

    /** Returns the mean squared error of the expected result. */
    double loss(List<Sample> samples) {
        double sum = 0;
        for (Sample sample : samples) {
            double error = expectedResult(score(sample.features())) - sample.target();
            sum += error * error;
        }
        return sum / samples.size();
    }

    /** Adds the gradient of one sample's squared error, and returns that error. */
    double addGradient(Sample sample, double[] gradient) {
        FeatureCounts features = sample.features();
        double expected = expectedResult(score(features));
        double error = expected - sample.target();
        double byScore = 2 * error * expected * (1 - expected) / Network.CENTIPAWNS;
        double byScaled = Math.abs(unscaled * scale) > CLEAR_LEAD ? byScore / SURPLUS_DIVISOR : byScore;
        double byUnscaled = byScaled * scale;
        double byScale = byScaled * unscaled / FULL_SCALE;
        spread(features, leaderScale(), byScale, byScale, gradient);
        spread(features, Sum.BONUS, byUnscaled, byUnscaled, gradient);
        spreadDanger(features, Sum.WHITE_DANGER, whiteDanger, byUnscaled, gradient);
        spreadDanger(features, Sum.BLACK_DANGER, blackDanger, -byUnscaled, gradient);
        return error * error;
    }

    private static int[] parametersOf(IntPredicate weights) {
        return IntStream.range(0, PARAMETERS).filter(at -> weights.test(at / 2)).toArray();
    }

    private Sum leaderScale() {
        return unscaled >= 0 ? Sum.WHITE_SCALE : Sum.BLACK_SCALE;
    }

    private Pair add(FeatureCounts features, Sum sum, Pair result) {
        double middlegame = 0;
        double endgame = 0;
        for (int entry = features.start(sum), end = features.end(sum); entry < end; entry++) {
            int at = 2 * features.index(entry);
            middlegame += features.count(entry) * parameters[at];
            endgame += features.count(entry) * parameters[at + 1];
        }
        result.middlegame = middlegame;
        result.endgame = endgame;
        return result;
    }

    private void spreadDanger(FeatureCounts features, Sum sum, Pair danger, double byAttack, double[] gradient) {
        spread(features, sum, byAttack * slope(danger.middlegame), byAttack / ENDGAME_DANGER_DIVISOR, gradient);
    }

    private void spread(FeatureCounts features, Sum sum, double byMiddlegame, double byEndgame, double[] gradient) {
        double middlegame = taper(byMiddlegame, 0);
        double endgame = taper(0, byEndgame);
        for (int entry = features.start(sum), end = features.end(sum); entry < end; entry++) {
            int at = 2 * features.index(entry);
            gradient[at] += features.count(entry) * middlegame;
            gradient[at + 1] += features.count(entry) * endgame;
        }
    }

    private double attack(Pair danger) {
        return taper(square(danger.middlegame), danger.endgame / ENDGAME_DANGER_DIVISOR);
    }

    private double taper(Pair pair) {
        return taper(pair.middlegame, pair.endgame);
    }

    private double taper(double middlegame, double endgame) {
        return (middlegame * phase + endgame * (FULL_PHASE - phase)) / FULL_PHASE;
    }

    private static double square(double danger) {
        double bounded = Math.max(0, Math.min(danger, MAX_DANGER));
        return bounded * bounded / MIDDLEGAME_DANGER_DIVISOR;
    }

    private static double slope(double danger) {
        return danger > 0 && danger < MAX_DANGER ? 2 * danger / MIDDLEGAME_DANGER_DIVISOR : 0;
    }
}
