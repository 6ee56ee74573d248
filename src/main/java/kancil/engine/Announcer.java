package kancil.engine;

import java.util.function.Consumer;
import kancil.eval.nnue.Kernel;

/** Tells the user which evaluation runs, and never twice in a row. */
final class Announcer {
    private final Consumer<String> notices;
    private String announced = "";
    private boolean kernelIsChecked;

    Announcer(Consumer<String> notices) {
        this.notices = notices;
    }

    synchronized void announce(Evaluators evaluators) {
        String description = evaluators.description();
        if (!description.equals(announced)) {
            announced = description;
            notices.accept(description);
        }
    }

    /** Speaks unasked only if the network has to run on the scalar kernel, which is many times slower. */
    synchronized void announceIfSlow(Evaluators evaluators) {
        if (!kernelIsChecked && evaluators.network().isPresent()) {
            kernelIsChecked = true;
            if (Kernel.best().getClass() == Kernel.scalar().getClass()) {
                announce(evaluators);
            }
        }
    }
}
