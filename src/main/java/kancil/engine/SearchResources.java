package kancil.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import kancil.search.run.Searcher;
import kancil.search.table.HashFile;
import kancil.search.table.TranspositionTable;
import org.jspecify.annotations.Nullable;

/** Holds the searcher and its table, and rebuilds only what a change of settings touches. For one thread. */
final class SearchResources implements AutoCloseable {
    /** What the rest of the engine and the collector need, besides {@link #RESERVED_SHARE} of the heap. */
    private static final int RESERVED_MEGABYTES = 36;

    private static final int RESERVED_SHARE = 16;
    private static final int THREAD_MEGABYTES = 5;
    private static final int SPARE_MEGABYTES = 128;
    private static final int LARGEST_THREADS_PERCENT = 75;

    /** A pawn table is one array, which a small heap holds only if it is a small part of it. */
    private static final int PAWN_HASH_SHARE = 4;

    private static final int RETRY_PERCENT = 75;

    /** Allocating a megabyte takes up to half of this, so that building leaves a search half of its time. */
    private static final double BUDGET_MILLIS_PER_MEGABYTE = 3;

    /** What the searcher is built from. Equal plans need no rebuilding. */
    private record Plan(int threads, int hashMegabytes, Evaluators evaluators) {}

    private final Heap heap;
    private final Consumer<String> notices;
    private final Consumer<String> faults;
    private @Nullable Plan plan;
    private @Nullable Searcher searcher;
    private @Nullable TranspositionTable table;
    private int tableMegabytes;

    SearchResources(Heap heap, Consumer<String> notices, Consumer<String> faults) {
        this.heap = heap;
        this.notices = notices;
        this.faults = faults;
    }

    /** Builds the searcher while no clock runs, which leaves time to collect garbage. */
    void prepare(Settings settings) {
        if (plan != null && plan.hashMegabytes() != settings.get(Options.HASH)) {
            close();
            table = null;
            heap.collect();
        }
        searcherFor(settings);
        heap.collectIfDue(Heap.Occasion.READINESS);
    }

    Searcher searcherFor(Settings settings) {
        Evaluators evaluators = settings.evaluators();
        Plan wanted = new Plan(settings.threads(), settings.get(Options.HASH), evaluators);
        if (searcher == null || !wanted.equals(plan)) {
            // The table holds evaluations, which another evaluator must not find.
            boolean tableIsStale = plan != null && !plan.evaluators().equals(evaluators);
            close();
            searcher = build(wanted);
            plan = wanted;
            if (tableIsStale) {
                searcher.clear();
            }
        }
        return searcher;
    }

    /** Cuts the table and the threads to what stands already, or can be built within a search of this length. */
    Settings affordable(Settings settings, double budgetMillis) {
        int megabytes = (int) (budgetMillis / BUDGET_MILLIS_PER_MEGABYTE);
        int hash = affordable(settings.get(Options.HASH), plan == null ? 1 : plan.hashMegabytes(), megabytes);
        int threads = affordable(settings.threads(), plan == null ? 1 : plan.threads(), megabytes / THREAD_MEGABYTES);
        return settings.with(Options.HASH, hash).with(Options.THREADS, Math.min(threads, settings.threads()));
    }

    /** Saves the table as it stands, and tells whether there was anything in it. */
    boolean save(Path file) throws IOException {
        if (plan == null || table == null || !table.isUsed()) {
            return false;
        }
        HashFile.save(table, plan.evaluators().identity(), file);
        return true;
    }

    /** Forgets what the searcher has learnt, if there is one. */
    void clear() {
        if (searcher != null) {
            searcher.clear();
        }
    }

    @Override
    public void close() {
        if (searcher != null) {
            searcher.close();
            searcher = null;
        }
    }

    // Growing only by doubling keeps a clock that rises slowly from costing a new table at every move.
    private static int affordable(int wanted, int standing, int limit) {
        return wanted <= limit ? wanted : Math.max(standing, Integer.highestOneBit(Math.max(1, limit)));
    }

    private Searcher build(Plan wanted) {
        long limit = Runtime.getRuntime().maxMemory() / Heap.MEGABYTE;
        long room = limit - limit / RESERVED_SHARE - RESERVED_MEGABYTES;
        Evaluators evaluators = wanted.evaluators().withPawnHashAtMost(room / PAWN_HASH_SHARE);
        long perThread = THREAD_MEGABYTES + (long) evaluators.pawnHashMegabytes();
        int threads = (int) Math.max(1, Math.min(wanted.threads(), room * LARGEST_THREADS_PERCENT / 100 / perThread));
        int megabytes = (int) Math.max(1, Math.min(wanted.hashMegabytes(), room - threads * perThread));
        TranspositionTable fitted = tableOfAtMost(megabytes);
        if (tableMegabytes < wanted.hashMegabytes()
                || threads < wanted.threads()
                || !evaluators.equals(wanted.evaluators())) {
            notices.accept(
                    "Java's heap of " + limit + " MB has room for Hash " + tableMegabytes + " and Threads " + threads
                            + (evaluators.equals(wanted.evaluators())
                                    ? ""
                                    : ", with PawnHash " + evaluators.pawnHashMegabytes())
                            + "; for all that was asked, start with java -Xmx" + heapFor(wanted) + "m");
        }
        return new Searcher(fitted, threads, evaluators::create, faults);
    }

    /** Returns a heap in which each of {@link #build}'s shares is enough, with some to spare for other collectors. */
    private static long heapFor(Plan wanted) {
        long pawnHash = wanted.evaluators().pawnHashMegabytes();
        long threads = wanted.threads() * (THREAD_MEGABYTES + pawnHash);
        long room = Math.max(
                wanted.hashMegabytes() + threads,
                Math.max(threads * 100 / LARGEST_THREADS_PERCENT, pawnHash * PAWN_HASH_SHARE));
        return room + 2 * room / RESERVED_SHARE + SPARE_MEGABYTES;
    }

    private TranspositionTable tableOfAtMost(int megabytes) {
        int size = megabytes;
        while (table == null || tableMegabytes != size) {
            table = null;
            try {
                table = new TranspositionTable(size);
                tableMegabytes = size;
            } catch (OutOfMemoryError tooLarge) {
                // Collectors differ in how much of the heap a few large arrays can have.
                if (size == 1) {
                    throw tooLarge;
                }
                size = size * RETRY_PERCENT / 100;
            }
        }
        return table;
    }
}
