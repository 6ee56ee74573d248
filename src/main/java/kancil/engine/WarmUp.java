package kancil.engine;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.search.Clock;
import kancil.search.Limits;
import kancil.search.SearchControl;
import kancil.search.SearchListener;
import kancil.search.Searcher;
import kancil.search.TranspositionTable;

/** Has the JIT compile the search before a clock runs. It uses a searcher of its own, so no later result changes. */
final class WarmUp {
    private static final int HASH_MEGABYTES = 2;

    /** A clock that gives each search a few milliseconds, and ends some of them in mid-iteration. */
    private static final Clock CLOCK = new Clock(300, 5, 0);

    private volatile boolean cancelled;
    private volatile SearchControl running = SearchControl.of(Limits.NONE);

    void run(Evaluators evaluators, Duration longest, Consumer<String> notices) {
        long deadline = System.nanoTime() + longest.toNanos();
        List<Board> positions = Bench.positions();
        try (Searcher searcher = new Searcher(new TranspositionTable(HASH_MEGABYTES), 1, evaluators::create, notices)) {
            for (int round = 0; !cancelled && System.nanoTime() < deadline; round++) {
                running = SearchControl.of(Limits.NONE.withClock(CLOCK));
                searcher.search(positions.get(round % positions.size()), running, 1, SearchListener.NONE);
            }
        }
    }

    /** Gives way to a real search, from any thread. */
    void cancel() {
        cancelled = true;
        running.stop();
    }
}
