package kancil.engine;

import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import kancil.board.Board;
import kancil.notation.Variant;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.SearchControl;
import kancil.search.SearchListener;
import kancil.search.run.Tunables;

/**
 * The one way in to the engine. Work is queued for the engine's own thread and done in order, so only the methods that
 * say so wait. Any thread may call, but a listener, which runs on the engine's thread, must call none that waits.
 */
public final class Engine implements AutoCloseable {
    public static final String NAME = "Kancil";
    public static final String AUTHOR = "the Kancil authors";
    public static final String VERSION =
            Objects.requireNonNullElse(Engine.class.getPackage().getImplementationVersion(), "dev");

    private final Consumer<String> notices;
    private final Environment environment;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Engine::engineThread);
    private final Heap heap;
    private final SearchResources resources;
    private final Announcer announcer;
    private final WarmUp warmUp;
    private final NodeClock nodeClock = new NodeClock();

    /** The searches that have been asked for and have not yet given their result. */
    private final Queue<SearchControl> open = new ConcurrentLinkedQueue<>();

    private final AtomicInteger faults = new AtomicInteger();

    private volatile Settings settings;

    private boolean warmUpQueued;

    /** {@code notices} hears, on any thread, of whatever the user should know: one line of plain text each. */
    public Engine(Consumer<String> notices) {
        this(notices, Environment.system());
    }

    public Engine(Consumer<String> notices, Environment environment) {
        this.notices = notices;
        this.environment = environment;
        heap = new Heap(environment.ownsHeap());
        resources = new SearchResources(heap, notices, this::noteFault);
        warmUp = new WarmUp(heap);
        announcer = new Announcer(notices);
        settings = Settings.defaults(notices, environment.seed());
    }

    public <T> T get(Option<T> option) {
        return settings.get(option);
    }

    /**
     * Sets an option for all searches asked for from now on, or presses a button.
     *
     * @throws IllegalArgumentException with the reason, if the value is refused; the old one then stays
     */
    public synchronized <T> void set(Option<T> option, String value) {
        if (option.equals(Options.CLEAR_HASH)) {
            newGame();
        } else if (option.equals(Options.SAVE_HASH) || option.equals(Options.LOAD_HASH)) {
            HashTransfer transfer = new HashTransfer(settings.atFullStrength(), option.equals(Options.SAVE_HASH));
            warmUp.cancel();
            stopEndless();
            queue(() -> notices.accept(transfer.run(resources)));
        } else {
            settings = settings.parsed(option, value, notices);
            if (!get(Options.WARM_UP)) {
                warmUp.cancel();
            }
            Tunables.settable().stream()
                    .filter(tunable -> tunable.name().equals(option.name()))
                    .forEach(tunable -> tunable.set((Integer) get(option)));
        }
    }

    /** Like {@link #set(Option, String)}, with a value of the option's own type. */
    public <T> void setValue(Option<T> option, T value) {
        set(option, value.toString());
    }

    /** Returns the notation that the options ask for. */
    public Variant variant() {
        return get(Options.CHESS960) ? Variant.CHESS960 : Variant.STANDARD;
    }

    public Style style() {
        return settings.style();
    }

    public synchronized void setStyle(Style style) {
        settings = settings.with(style);
    }

    /** Starts warming the JIT, once, in the background. A search that is asked for cuts it short. */
    public synchronized void warmUp() {
        if (!warmUpQueued) {
            warmUpQueued = true;
            queue(() -> warmUp.run(() -> resources.searcherFor(settings.smallest()), environment.warmUp()));
        }
    }

    /**
     * Waits until the warm-up is over, the tables fit the options and stopped searches have given their results. While
     * a search goes on, the engine is as ready as it can be, and this returns at once.
     */
    public void awaitReady() {
        if (open.stream().allMatch(SearchControl::isStopRequested)) {
            Settings wanted = settings;
            queue(() -> warmUp.probe(wanted.tablebases()));
            queue(() -> resources.prepare(wanted));
            awaitIdle();
        }
    }

    /** Waits until all work asked for so far is done, which for a search without limits is until it is stopped. */
    public void awaitIdle() {
        CompletableFuture.runAsync(() -> {}, thread).join();
    }

    /** Forgets what earlier searches have learnt. */
    public synchronized void newGame() {
        settings = settings.forNewGame();
        nodeClock.reset();
        queue(resources::clear);
    }

    /**
     * Starts a search of a copy of the position and returns at once. The listener gets exactly one result, with a legal
     * move if there is one. An earlier search that would never end is stopped; any other finishes first.
     */
    public SearchControl go(Board position, Limits limits, SearchListener listener) {
        return start(position, limits, settings, listener);
    }

    /** Like {@link #go}, but wants the truth and not a move to play: no book, no level and no variety. */
    public SearchControl startStudy(Board position, Limits limits, SearchListener listener) {
        return start(position, limits, settings.atFullStrength(), listener);
    }

    /** Like {@link #go}, but waits for the result. */
    public Report search(Board position, Limits limits) {
        return await(position, limits, settings, report -> {});
    }

    /**
     * Like {@link #startStudy}, but waits for the result.
     *
     * @throws SearchFailedException after a fault, where a game would go on with any legal move
     */
    public Report study(Board position, Limits limits) {
        return study(position, limits, report -> {});
    }

    /** Likewise, and hands each report on as it comes, on the search's own thread. */
    public Report study(Board position, Limits limits, Consumer<Report> reports) {
        int faultsBefore = faults.get();
        Report result = await(position, limits, settings.atFullStrength(), reports);
        if (faults.get() != faultsBefore) {
            throw new SearchFailedException();
        }
        return result;
    }

    /** Asks every open search for its result now. */
    public void stop() {
        open.forEach(SearchControl::stop);
    }

    /** Stops the searches that would never end by themselves. */
    public void stopEndless() {
        open.stream().filter(control -> !control.endsByItself()).forEach(SearchControl::stop);
    }

    /** Tells a pondering search that the expected move was played. */
    public void ponderHit() {
        open.forEach(SearchControl::ponderHit);
    }

    /** Explains the static evaluation of a position, as lines of text for a person. */
    public List<String> explain(Board position) {
        return Explanation.of(position, settings.atFullStrength());
    }

    /** Returns a new evaluator of the chosen kind, for the calling thread. Its scores are on the search's own scale. */
    public ToIntFunction<Board> evaluator() {
        return settings.atFullStrength().evaluators().create()::evaluate;
    }

    /** Gives notice of which evaluation is chosen and which kernel runs it, unless that has been said. */
    public void announceEvaluation() {
        announcer.announce(settings.evaluators());
    }

    /** Returns the book's moves for a position, the heaviest first, even while the book is switched off. */
    public List<BookShare> bookMoves(Board position) {
        return BookShare.of(settings.book().moves(position));
    }

    /** Returns each legal move with its result, the best first, or none if the tablebases do not hold the position. */
    public List<TablebaseMove> tablebaseMoves(Board position) {
        return TablebaseMove.of(position, settings.tablebases());
    }

    /** Runs the bench with the chosen evaluator, after any queued work, and waits for it. Other options do not matter. */
    public Bench bench(int depth) {
        Evaluators evaluators = settings.atFullStrength().evaluators();
        announcer.announceIfSlow(evaluators);
        stopEndless();
        return CompletableFuture.supplyAsync(() -> Bench.run(depth, evaluators, notices), thread)
                .join();
    }

    /** Stops all searches and waits for their results. */
    @Override
    public void close() {
        if (!thread.isShutdown()) {
            warmUp.cancel();
            stop();
            queue(resources::close);
            awaitIdle();
            thread.shutdown();
        }
    }

    private synchronized SearchControl start(Board position, Limits limits, Settings chosen, SearchListener listener) {
        Request request = new Request(position, limits, chosen, environment.nanoClock(), nodeClock);
        SearchControl control = request.control;
        warmUp.cancel();
        stopEndless();
        open.add(control);
        queue(() -> {
            Report result = answer(request, listener);
            control.awaitRelease();
            open.remove(control);
            listener.onResult(result);
            if (open.isEmpty()) {
                heap.collectAfterMove(request.budgetMillis);
            }
        });
        return control;
    }

    private Report await(Board position, Limits limits, Settings chosen, Consumer<Report> reports) {
        CompletableFuture<Report> result = new CompletableFuture<>();
        start(position, limits, chosen, new SearchListener() {
            @Override
            public void onReport(Report report) {
                reports.accept(report);
            }

            @Override
            public void onResult(Report report) {
                result.complete(report);
            }
        });
        return result.join();
    }

    private Report answer(Request request, SearchListener listener) {
        try {
            return request.answer(resources, announcer, listener);
        } catch (RuntimeException | VirtualMachineError | LinkageError fault) {
            noteFault("the search could not run: " + fault);
            Report guess = request.guess();
            attempt(() -> listener.onReport(guess));
            return guess;
        }
    }

    private void noteFault(String notice) {
        faults.incrementAndGet();
        notices.accept(notice);
    }

    private void queue(Runnable work) {
        thread.execute(() -> attempt(work));
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | VirtualMachineError | LinkageError fault) {
            notices.accept("internal fault: " + fault);
        }
    }

    private static Thread engineThread(Runnable task) {
        Thread thread = new Thread(task, "kancil-search");
        thread.setDaemon(true);
        return thread;
    }
}
