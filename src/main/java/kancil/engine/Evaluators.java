package kancil.engine;

import kancil.eval.Evaluator;
import kancil.eval.classical.ClassicalEvaluator;

/** The recipe for each thread's evaluator. */
record Evaluators(int pawnHashMegabytes) {
    static Evaluators of(Settings settings) {
        return new Evaluators(settings.get(Options.PAWN_HASH));
    }

    Evaluator create() {
        return new ClassicalEvaluator(pawnHashMegabytes);
    }

    int megabytesEach() {
        return pawnHashMegabytes;
    }

    /** Returns this recipe, or a smaller one if one evaluator would need more than this. */
    Evaluators within(int megabytes) {
        return megabytesEach() <= Math.max(1, megabytes) ? this : new Evaluators(Math.max(1, megabytes));
    }
}
