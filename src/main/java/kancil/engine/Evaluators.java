package kancil.engine;

import java.util.Optional;
import kancil.eval.BareKingEvaluator;
import kancil.eval.BlurredEvaluator;
import kancil.eval.Evaluator;
import kancil.eval.classical.ClassicalEvaluator;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.NeuralEvaluator;

/**
 * The recipe for each thread's evaluator. Equal recipes give equal scores.
 *
 * @param network empty for the classical evaluation
 */
record Evaluators(Optional<Network> network, int pawnHashMegabytes, Blur blur) {
    /** How an evaluator misjudges: by how many centipawns, by which seed, and whether even against a bare king. */
    record Blur(int centipawns, long seed, boolean inElementaryEndings) {
        static final Blur NONE = new Blur(0, 0, false);

        private Evaluator over(Evaluator sharp) {
            return centipawns == 0 ? sharp : new BlurredEvaluator(sharp, centipawns, seed);
        }
    }

    Evaluator create() {
        Evaluator classical = new ClassicalEvaluator(pawnHashMegabytes);
        Evaluator general = network.isPresent() ? new NeuralEvaluator(network.get(), Kernel.best()) : classical;
        return new BareKingEvaluator(blur.over(general), blur.inElementaryEndings() ? blur.over(classical) : classical);
    }

    String description() {
        return network.map(used -> "neural evaluation " + used.shape() + ", "
                        + Kernel.best().description())
                .orElse("classical evaluation");
    }

    Evaluators withPawnHashAtMost(long megabytes) {
        return new Evaluators(network, (int) Math.max(1, Math.min(pawnHashMegabytes, megabytes)), blur);
    }
}
