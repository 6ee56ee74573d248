package kancil.engine;

import kancil.search.Clock;
import kancil.search.run.SearchJob;
import org.jspecify.annotations.Nullable;

/**
 * The clock of a game under {@code nodestime}. It starts from the client's, and then loses only the nodes searched, so
 * a game goes the same way on any machine and under any load.
 */
final class NodeClock {
    private @Nullable Clock last;
    private long periodMillis;
    private @Nullable SearchJob lastSearch;

    /** Returns the clock to plan by, in place of the one that the client sent. */
    Clock inPlaceOf(Clock real) {
        if (last == null) {
            periodMillis = real.remainingMillis();
            last = real;
        } else if (lastSearch != null && lastSearch.movedOnTheClock()) {
            long left = Math.max(0, last.remainingMillis() - lastSearch.spentMillis()) + last.incrementMillis();
            last = new Clock(
                    left + (last.movesToGo() == 1 ? periodMillis : 0), real.incrementMillis(), real.movesToGo());
        }
        return last;
    }

    void charge(SearchJob search) {
        lastSearch = search;
    }

    void reset() {
        last = null;
    }
}
