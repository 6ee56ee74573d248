package kancil.engine;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import kancil.board.Board;
import kancil.search.Clock;
import kancil.search.Limits;
import kancil.search.SearchControl;
import kancil.search.SearchListener;
import kancil.search.SearchSettings;
import kancil.search.Searcher;

/** Has the JIT compile the search before a clock runs, and leaves nothing behind that could change a result. */
final class WarmUp {
    /** Gives each search a few milliseconds and ends some in mid-iteration, so that the JIT sees those paths too. */
    private static final Clock CLOCK = new Clock(300, 5, 0);

    private volatile boolean cancelled;
    private volatile SearchControl running = SearchControl.of(Limits.NONE);

    /** Asks for the searcher anew in each round, since options arrive meanwhile and may choose the other evaluator. */
    void run(Supplier<Searcher> searchers, Duration longest) {
        if (cancelled || longest.isZero()) {
            return;
        }
        long deadline = System.nanoTime() + longest.toNanos();
        List<Board> positions = Bench.positions();
        for (int round = 0; !cancelled && System.nanoTime() < deadline; round++) {
            running = SearchControl.of(Limits.NONE.withClock(CLOCK));
            searchers
                    .get()
                    .search(
                            positions.get(round % positions.size()),
                            running,
                            SearchSettings.DEFAULT,
                            SearchListener.NONE);
        }
        searchers.get().clear();
    }

    /** Gives way to a real search, from any thread. */
    void cancel() {
        cancelled = true;
        running.stop();
    }
}
