package kancil.engine;

import java.util.Optional;
import kancil.eval.BareKingEvaluator;
import kancil.eval.BlurredEvaluator;
import kancil.eval.Evaluator;
import kancil.eval.SurplusEvaluator;
import kancil.eval.classical.ClassicalEvaluator;
import kancil.eval.endgame.FortressEvaluator;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.NetworkFile;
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
        Evaluator general = new FortressEvaluator(
                network.isPresent()
                        ? new SurplusEvaluator(new NeuralEvaluator(network.get(), Kernel.best()))
                        : classical);
        return new BareKingEvaluator(blur.over(general), blur.inElementaryEndings() ? blur.over(classical) : classical);
    }

    String description() {
        return network.map(used -> "neural evaluation " + used.shape() + ", "
                        + Kernel.best().description())
                .orElse("classical evaluation");
    }

    /** Names the source of the scores, so that a saved hash table is never read by another. */
    String identity() {
        return network.map(used -> "network " + NetworkFile.checksum(used)).orElse("classical evaluation")
                + (blur.equals(Blur.NONE) ? "" : " of a level");
    }

    Evaluators withPawnHashAtMost(long megabytes) {
        return new Evaluators(network, (int) Math.max(1, Math.min(pawnHashMegabytes, megabytes)), blur);
    }
}
