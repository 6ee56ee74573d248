package kancil.search.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.eval.Evaluator;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.Score;
import kancil.search.SearchListener;
import kancil.search.table.TranspositionTable;
import kancil.search.tree.SearchSettings;
import kancil.syzygy.RootRanking;

/**
 * Runs one search at a time. The calling thread is the main one; helpers search the same root and share only the table
 * (Lazy SMP). With one thread, the same calls give the same results.
 */
public final class Searcher implements AutoCloseable {
    private final TranspositionTable table;
    private final Supplier<Evaluator> evaluators;
    private final Consumer<String> notices;
    private final List<Worker> workers = new ArrayList<>();
    private final ThreadPoolExecutor helpers;
    private volatile boolean faulted;

    /** {@code notices} hears of faults, from any of the search's threads. */
    public Searcher(TranspositionTable table, int threads, Supplier<Evaluator> evaluators, Consumer<String> notices) {
        this.table = table;
        this.evaluators = evaluators;
        this.notices = notices;
        for (int thread = 0; thread < threads; thread++) {
            workers.add(newWorker(thread));
        }
        // All are started now, so that a system that refuses a thread cannot do so in the middle of a search.
        helpers = new ThreadPoolExecutor(
                threads - 1, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Searcher::helperThread);
        helpers.prestartAllCoreThreads();
    }

    /**
     * Searches until the job says so or a limit is reached, and returns the last report. The listener's result is
     * left to the caller. A fault in any thread ends the search early, with a notice and a legal move.
     */
    public Report search(Board position, SearchJob job, SearchSettings settings, SearchListener listener) {
        int[] moves = job.limits().rootMoves(position);
        if (moves.length == 0) {
            Report over = Report.unsearched(position.inCheck() ? Score.mateIn(0) : Score.centipawns(0), List.of());
            listener.onReport(over);
            return over;
        }
        Worker main = workers.get(0);

        boolean resumes = table.isRestored();
        table.startSearch();
        Optional<RootRanking> ranking = main.tablebases().rank(position.copy(), moves, settings);
        StopRules stopRules = new StopRules(main, job, this::nodes);
        workers.forEach(worker -> {
            worker.prepare(position, worker.tablebases().start(position, moves, ranking, settings), settings);
            if (resumes) {
                worker.resume(position);
            }
            worker.counter()
                    .start(job.limits().nodes(), worker == main ? stopRules::mustStop : nodes -> job.isHalted());
        });
        if (settings.handicap().usesMateSolver()) {
            main.huntMates(position, job.limits());
        }
        Reporter reporter = new Reporter(main, job, listener, found -> report(found, job));
        IterationObserver observer = reporter.andThen(stopRules);
        onThreads(
                job.isHurried() ? 1 : workers.size(),
                thread -> deepen(workers.get(thread), thread == 0 ? observer : IterationObserver.NONE, job));

        // A search to a fixed depth has promised that depth, which only the main thread is known to have reached.
        boolean votes = settings.lines() == 1
                && job.limits().depth() == Limits.MAX_DEPTH
                && job.limits().mateMoves() == 0;
        Report result =
                report(workers.get(votes ? ThreadVote.winner(ballots()) : 0).finalLines(), job);
        if (faulted) {
            faulted = false;
            workers.replaceAll(broken -> newWorker(workers.indexOf(broken)));
        }
        if (!reporter.hasReported(result)) {
            listener.onReport(result);
        }
        return result;
    }

    /** Forgets all that earlier searches have learnt. */
    public void clear() {
        // A large table takes long to clear, and some clients start a new game with the clock already running.
        if (table.isUsed()) {
            onThreads(workers.size(), thread -> {
                table.clear(thread, workers.size());
                workers.get(thread).clear();
            });
        }
    }

    public TranspositionTable table() {
        return table;
    }

    @Override
    public void close() {
        helpers.shutdown();
    }

    /** Sets the main thread's node count; for use from a listener, to see how a very long search is reported. */
    void presetNodes(long nodes) {
        workers.get(0).counter().preset(nodes);
    }

    private void deepen(Worker worker, IterationObserver observer, SearchJob job) {
        try {
            worker.deepen(job.limits().depth(), observer);
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError fault) {
            faulted = true;
            job.halt();
            notices.accept("the search failed and plays what it had found: " + fault + " at "
                    + Arrays.stream(fault.getStackTrace()).limit(1).toList());
        }
        if (worker == workers.get(0)) {
            job.halt();
        }
    }

    private List<ThreadVote.Ballot> ballots() {
        return IntStream.range(0, workers.size())
                .boxed()
                .flatMap(thread -> workers.get(thread).ballot(thread).stream())
                .toList();
    }

    private void onThreads(int count, IntConsumer task) {
        List<CompletableFuture<Void>> started = IntStream.range(1, count)
                .mapToObj(thread -> CompletableFuture.runAsync(() -> task.accept(thread), helpers))
                .toList();
        task.accept(0);
        started.forEach(CompletableFuture::join);
    }

    private Report report(List<Line> lines, SearchJob job) {
        long hits =
                workers.stream().mapToLong(worker -> worker.tablebases().hits()).sum();
        return new Report(lines, nodes(), job.elapsedMillis(), table.hashfull(), hits);
    }

    private long nodes() {
        long nodes = 0;
        for (int thread = 0; thread < workers.size(); thread++) {
            nodes += workers.get(thread).counter().published();
        }
        return nodes;
    }

    private Worker newWorker(int thread) {
        return new Worker(table, evaluators.get(), thread);
    }

    private static Thread helperThread(Runnable task) {
        Thread thread = new Thread(task, "kancil-helper");
        thread.setDaemon(true);
        return thread;
    }
}
