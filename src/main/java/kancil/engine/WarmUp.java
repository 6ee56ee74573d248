package kancil.engine;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import kancil.board.Board;
import kancil.eval.endgame.MateTables;
import kancil.notation.Fen;
import kancil.search.Clock;
import kancil.search.Limits;
import kancil.search.SearchListener;
import kancil.search.run.SearchJob;
import kancil.search.run.Searcher;
import kancil.search.tree.SearchSettings;
import kancil.syzygy.Prober;
import kancil.syzygy.RootRanking;
import kancil.syzygy.Tablebases;

/** Has the JIT compile the search before a clock runs, and leaves nothing behind that could change a result. */
final class WarmUp {
    /** Gives each search a few milliseconds and ends some in mid-iteration, so that the JIT sees those paths too. */
    private static final Clock CLOCK = new Clock(300, 5, 0);

    /** A busy machine compiles late. Until it has searched this many nodes, the warm-up may run over. */
    private static final long CONVINCING_NODES = 400_000;

    /** Some clients wait only ten seconds. */
    private static final double LONGEST_OVERRUN = 2.5;

    /** With pawns and without, since their tables are read differently. */
    private static final List<String> ENDINGS =
            List.of("8/8/4k3/1p6/4P3/3K4/8/8 w - - 0 1", "8/8/4k3/1n6/8/3K4/3R4/8 w - - 0 1");

    private static final int ENDING_ROUNDS = 50;

    private final Heap heap;
    private boolean hasProbed;
    private volatile boolean cancelled;
    private volatile SearchJob running = new SearchJob(Limits.NONE);

    WarmUp(Heap heap) {
        this.heap = heap;
    }

    /** Asks for the searcher anew in each round, since options arrive meanwhile and may choose the other evaluator. */
    void run(Supplier<Searcher> searchers, Duration usual) {
        if (cancelled || usual.isZero()) {
            return;
        }
        long start = System.nanoTime();
        MateTables.load();
        long nodes = 0;
        List<Board> positions = Bench.positions();
        for (int round = 0; !cancelled && !isEnough(System.nanoTime() - start, nodes, usual); round++) {
            running = new SearchJob(Limits.NONE.withClock(CLOCK));
            Board position = positions.get(round % positions.size());
            nodes += searchers
                    .get()
                    .search(position, running, SearchSettings.DEFAULT, SearchListener.NONE)
                    .nodes();
            heap.collectIfDue(Heap.Occasion.WARM_UP);
        }
        searchers.get().clear();
    }

    /** Runs the tablebase code once tables are set. A game would first need it at its end, when the clock is lowest. */
    void probe(Tablebases tablebases) {
        if (hasProbed || tablebases.maxPieces() == 0) {
            return;
        }
        hasProbed = true;
        Prober prober = new Prober(tablebases);
        for (int round = 0; round < ENDING_ROUNDS; round++) {
            Board ending = Fen.parse(ENDINGS.get(round % ENDINGS.size()));
            RootRanking.of(prober, ending, ending.legalMoves());
        }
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
