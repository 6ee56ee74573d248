package kancil.search.run;

import kancil.search.tree.RootNode;

/** Follows one thread's iterative deepening. */
interface IterationObserver extends RootNode.Observer {
    /** For the helper threads, which only fill the table until they are halted. */
    IterationObserver NONE = new IterationObserver() {};

    @Override
    default void onMove(int depth, int move, int number) {}

    /** The score fell outside the window, and the best move holds a bound until it is searched again. */
    default void onWindowMissed() {}

    /** Every line has been searched to this depth. */
    default void onIteration(int depth) {}

    /** Returns an observer that tells this one, and then another. */
    default IterationObserver andThen(IterationObserver second) {
        IterationObserver first = this;
        return new IterationObserver() {
            @Override
            public void onMove(int depth, int move, int number) {
                first.onMove(depth, move, number);
                second.onMove(depth, move, number);
            }

            @Override
            public void onWindowMissed() {
                first.onWindowMissed();
                second.onWindowMissed();
            }

            @Override
            public void onIteration(int depth) {
                first.onIteration(depth);
                second.onIteration(depth);
            }
        };
    }
}
