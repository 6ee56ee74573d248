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

    /** A busy machine compiles late. Until it has searched this many nodes, the warm-up may run over. */
    private static final long CONVINCING_NODES = 400_000;

    /** Some clients wait only ten seconds. */
    private static final double LONGEST_OVERRUN = 2.5;

    private final Heap heap;
    private volatile boolean cancelled;
    private volatile SearchControl running = SearchControl.of(Limits.NONE);

    WarmUp(Heap heap) {
        this.heap = heap;
    }

    /** Asks for the searcher anew in each round, since options arrive meanwhile and may choose the other evaluator. */
    void run(Supplier<Searcher> searchers, Duration usual) {
        if (cancelled || usual.isZero()) {
            return;
        }
        long start = System.nanoTime();
        long nodes = 0;
        List<Board> positions = Bench.positions();
        for (int round = 0; !cancelled && !isEnough(System.nanoTime() - start, nodes, usual); round++) {
            running = SearchControl.of(Limits.NONE.withClock(CLOCK));
            Board position = positions.get(round % positions.size());
            nodes += searchers
                    .get()
                    .search(position, running, SearchSettings.DEFAULT, SearchListener.NONE)
                    .nodes();
            heap.collectIfDue(Heap.Occasion.WARM_UP);
        }
        searchers.get().clear();
    }

    /** Gives way to a real search, from any thread. */
    void cancel() {
        cancelled = true;
        running.stop();
    }

    private static boolean isEnough(long nanos, long nodes, Duration usual) {
        return nanos >= usual.toNanos() * (nodes >= CONVINCING_NODES ? 1 : LONGEST_OVERRUN);
    }
}
