package kancil.engine;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import kancil.board.Board;
import kancil.board.MoveGenerator;
import kancil.eval.endgame.MateTables;
import kancil.eval.policy.Policy;
import kancil.notation.Fen;
import kancil.search.Clock;
import kancil.search.Limits;
import kancil.search.SearchListener;
import kancil.search.run.SearchJob;
import kancil.search.run.Searcher;
import kancil.search.tree.SearchSettings;
import kancil.search.tree.SearchSettings.Handicap;
import kancil.search.tree.SearchSettings.Syzygy;
import kancil.syzygy.Prober;
import kancil.syzygy.RootRanking;
import kancil.syzygy.Tablebases;

/** Has the JIT compile the search before a clock runs, and leaves nothing behind that could change a result. */
final class WarmUp {
    /** Gives each search a few milliseconds and ends some in mid-iteration, so that the JIT sees those paths too. */
    private static final Limits TIMED = Limits.NONE.withClock(new Clock(300, 5, 0));

    /** One glance shows the JIT the paths into the mate tables. More would have it inline them all. */
    private static final Limits GLANCE = Limits.NONE.withDepth(1);

    /** By then the JIT is noting which paths are taken, and has not yet compiled the search for them. */
    private static final long NODES_BEFORE_MATES = 5000;

    /** The JIT has no time for everything, and a game spends little in the mate solver. */
    private static final SearchSettings WITHOUT_SOLVER =
            new SearchSettings(1, Syzygy.NONE, new Handicap(true, true, false, 0, MateTables.MOST_MEN), 0);

    /** A busy machine compiles late. Until it has searched this many nodes, the warm-up may run over. */
    private static final long CONVINCING_NODES = 300_000;

    /** Some clients wait only ten seconds. */
    private static final double LONGEST_OVERRUN = 2.5;

    /** With pawns and without, since their tables are read differently. Only a won one has its distances read. */
    private static final List<String> ENDINGS = List.of(
            "8/8/4k3/1p6/4P3/3K4/8/8 w - - 0 1",
            "8/8/4k3/8/8/3K4/3P4/8 w - - 0 1",
            "8/5K2/8/8/8/2k5/8/7R w - - 0 1",
            "8/8/8/5K2/1r6/k7/8/3q4 b - - 0 1");

    /** The JIT would start again on first meeting these, at the end of a game, when the clock is lowest. */
    private static final List<String> MATES = List.of(
            "8/8/8/3k4/8/8/8/R3K3 w - - 0 1",
            "8/8/3k4/8/8/5r2/8/KQ6 w - - 0 1",
            "8/8/8/4k3/8/8/8/KBN5 b - - 0 1",
            "8/8/8/4k3/8/8/Q7/KR6 b - - 0 1");

    private static final int ENDING_ROUNDS = 200;
    private static final int RATINGS_PER_ROUND = 50;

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
        ForkJoinPool.commonPool().execute(MateTables::load);
        List<Board> positions = Bench.positions().stream()
                .filter(position -> Long.bitCount(position.occupied()) > MateTables.MOST_MEN)
                .toList();
        long nodes = search(searchers.get(), positions.get(0), TIMED, SearchSettings.DEFAULT);
        Policy policy = Policy.shipped();
        boolean hasSeenMates = false;
        for (int round = 1; !cancelled && !isEnough(System.nanoTime() - start, nodes, usual); round++) {
            Board position = positions.get(round % positions.size());
            nodes += search(searchers.get(), position, TIMED, WITHOUT_SOLVER);
            drill(policy, position);
            if (!hasSeenMates && nodes >= NODES_BEFORE_MATES) {
                hasSeenMates = true;
                MATES.forEach(fen -> search(searchers.get(), Fen.parse(fen), GLANCE, WITHOUT_SOLVER));
            }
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

    private long search(Searcher searcher, Board position, Limits limits, SearchSettings settings) {
        running = new SearchJob(limits);
        if (cancelled) {
            return 0;
        }
        long nodes = searcher.search(position, running, settings, SearchListener.NONE)
                .nodes();
        heap.collectIfDue(Heap.Occasion.WARM_UP);
        return nodes;
    }

    /** The search asks the policy too seldom for its kernel to be compiled early, and until then it is very slow. */
    private static void drill(Policy policy, Board position) {
        int[] moves = new int[MoveGenerator.CAPACITY];
        int count = MoveGenerator.quiet(position, moves, 0);
        for (int rating = 0; rating < RATINGS_PER_ROUND; rating++) {
            policy.rate(position, moves, 0, count);
        }
    }

    private static boolean isEnough(long nanos, long nodes, Duration usual) {
        return nanos >= usual.toNanos() * (nodes >= CONVINCING_NODES ? 1 : LONGEST_OVERRUN);
    }
}
