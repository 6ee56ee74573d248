package kancil.search.run;

import java.util.List;
import kancil.search.table.Value;
import kancil.search.tree.NodeCounter;
import kancil.search.tree.RootMove;
import kancil.search.tree.RootNode;
import kancil.search.tree.ThreadData;
import kancil.search.tuning.Tunable;

/** Finds the best of the root moves that are not yet in a better line, to one depth. */
final class RootSearch {
    private static final Tunable FIRST_WINDOW = Tunable.of("AspirationWindow", 16, 5, 40);
    private static final Tunable WINDOW_GROWTH_PERCENT = Tunable.of("AspirationGrowth", 37, 20, 100);

    private static final int ASPIRATION_DEPTH = 4;
    private static final int MOST_PLIES_SPARED = 3;

    /** Large scores swing more: the window grows by the score's square over this. */
    private static final int SWING_SCALE = 12_000;

    /** Threads start with so many different windows, so that they miss at different times and search different trees. */
    private static final int WINDOW_VARIANTS = 8;

    private static final int WIDEST_MARGIN = 2 * Value.INFINITE + 1;

    private final RootNode root;
    private final NodeCounter counter;
    private final int extraMargin;

    RootSearch(ThreadData data, int thread) {
        root = new RootNode(data);
        counter = data.counter();
        extraMargin = thread % WINDOW_VARIANTS;
    }

    /**
     * Brings the best of the candidates to their front. An aspiration window around the recent scores makes the search
     * cheaper, at the price of another pass when the score falls outside.
     */
    void search(List<RootMove> candidates, int depth, IterationObserver observer) {
        root.startLine(depth);
        int expected = candidates.get(0).expectedValue();
        boolean aspires = depth >= ASPIRATION_DEPTH && expected != Value.NONE;
        int margin = aspires ? firstMargin(expected) : WIDEST_MARGIN;
        int alpha = Math.max(-Value.INFINITE, expected - margin);
        int beta = Math.min(Value.INFINITE, expected + margin);
        int spared = 0;
        while (true) {
            int score = root.search(candidates, Math.max(1, depth - spared), alpha, beta, observer);
            if (counter.isStopped() || (score > alpha && score < beta)) {
                return;
            }
            observer.onWindowMissed();
            margin = Value.isDecisive(score) ? WIDEST_MARGIN : margin;
            if (score <= alpha) {
                beta = Math.max(alpha + 2, (alpha + beta) / 2);
                alpha = Math.max(-Value.INFINITE, score - margin);
                spared = 0;
            } else {
                beta = Math.min(Value.INFINITE, score + margin);
                // A move that beats expectations is likely to be played anyway, so confirming it may cost less.
                spared = Value.isDecisive(score) ? 0 : Math.min(MOST_PLIES_SPARED, spared + 1);
            }
            margin = Math.min(WIDEST_MARGIN, margin + margin * WINDOW_GROWTH_PERCENT.get() / 100);
        }
    }

    private int firstMargin(int expected) {
        return FIRST_WINDOW.get() + extraMargin + expected * expected / SWING_SCALE;
    }
}
