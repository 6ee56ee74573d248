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
record Evaluators(Optional<Network> network, int pawnHashMegabytes, int blur, long seed) {
    Evaluator create() {
        Evaluator evaluator = new ClassicalEvaluator(pawnHashMegabytes);
        if (network.isPresent()) {
            evaluator = new BareKingEvaluator(new NeuralEvaluator(network.get(), Kernel.best()), evaluator);
        }
        return blur == 0 ? evaluator : new BlurredEvaluator(evaluator, blur, seed);
    }

    String description() {
        return network.map(used -> "neural evaluation " + used.shape() + ", "
                        + Kernel.best().description())
                .orElse("classical evaluation");
    }

    Evaluators blurred(int newBlur, long newSeed) {
        return newBlur == 0 ? this : new Evaluators(network, pawnHashMegabytes, newBlur, newSeed);
    }

    Evaluators withPawnHashAtMost(long megabytes) {
        return new Evaluators(network, (int) Math.max(1, Math.min(pawnHashMegabytes, megabytes)), blur, seed);
    }
}
