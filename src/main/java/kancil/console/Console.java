package kancil.console;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.console.command.CommandTable;
import kancil.console.command.Completion;
import kancil.console.data.SavedGames;
import kancil.console.screen.CtrlC;
import kancil.console.screen.Screen;
import kancil.console.session.ConsoleEnvironment;
import kancil.console.session.ConsoleEnvironment.Seat;
import kancil.console.session.Presenter;
import kancil.console.session.Referee;
import kancil.console.session.Scorebook;
import kancil.console.session.Session;
import kancil.console.session.SettingsMemory;
import kancil.console.session.Tutor;
import kancil.console.view.PlainView;
import kancil.console.view.View;
import kancil.engine.Engine;
import kancil.engine.Option;
import kancil.engine.Options;
import kancil.engine.Style;
import kancil.io.FrontEnd;
import kancil.io.LineReader;
import kancil.io.LineWriter;
import kancil.notation.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * The terminal game. Typed lines, the engine's findings, the sensor board and the ticks of the clock all become work for
 * one thread, and after each piece of work the engine and the view are brought into line with the game.
 */
public final class Console implements FrontEnd {
    private static final long TICK_MILLIS = 200;

    private final ScheduledExecutorService thread =
            new ScheduledThreadPoolExecutor(1, Console::gameThread, new ThreadPoolExecutor.DiscardPolicy());
    private final Engine engine;
    private final @Nullable Screen screen;
    private final Session session;
    private final Referee referee;
    private final Scorebook scorebook;
    private final SettingsMemory settings;
    private final Presenter presenter;
    private final CommandTable commands;

    /** What the game changes unasked, as it was: a protocol that comes later must not inherit it. */
    private final Map<Option<?>, String> borrowedOptions;

    private final Style borrowedStyle;
    private @Nullable CtrlC ctrlC;
    private @Nullable CompletableFuture<Void> unanswered;
    private boolean hasLeft;

    public Console(Engine engine, LineWriter out, ConsoleEnvironment environment) {
        this.engine = engine;
        screen = environment.seat() == Seat.COLOR_TERMINAL ? Screen.open().orElse(null) : null;
        View view = screen != null ? screen : new PlainView(out, environment.seat() != Seat.PIPE);
        session = new Session(engine, view, environment, this::post);
        scorebook = new Scorebook(session);
        settings = new SettingsMemory(session);
        referee = new Referee(session, scorebook);
        Tutor tutor = new Tutor(session);
        presenter = new Presenter(session, referee, tutor);
        commands = new CommandTable(session, referee, scorebook, tutor);
        Stream<Option<?>> remembered =
                session.isForPerson() ? Stream.of(Options.ELO, Options.LIMIT_STRENGTH) : Stream.empty();
        borrowedOptions = Stream.concat(Stream.of(Options.OWN_BOOK, Options.BOOK_FILE, Options.PONDER), remembered)
                .collect(Collectors.toMap(option -> option, option -> String.valueOf(engine.get(option))));
        borrowedStyle = engine.style();
    }

    /** {@code quiet} leaves out the welcome, and the diagram after each move. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The ticks end with the thread.
    public void start(List<String> presets, boolean quiet) {
        boolean forPerson = session.isForPerson();
        engine.set(Options.OWN_BOOK, "on");
        engine.set(Options.PONDER, String.valueOf(forPerson));
        post(() -> {
            session.setQuiet(quiet);
            if (forPerson) {
                session.attempt(settings::recall);
            }
            for (String preset : presets) {
                session.attempt(() -> commands.obey(preset));
            }
            if (Files.exists(session.userData().book())) {
                session.attempt(() ->
                        engine.set(Options.BOOK_FILE, session.userData().book().toString()));
            }
            if (forPerson && !quiet) {
                session.attempt(this::welcome);
            }
        });
        if (screen != null) {
            screen.listen(this::interrupt, this::browse, new Completion(commands)::candidates);
        } else if (forPerson) {
            ctrlC = new CtrlC(this::interrupt);
        }
        if (forPerson) {
            engine.warmUp();
        }
        thread.scheduleWithFixedDelay(() -> work(() -> {}), TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Waits for a line from the full screen while that has the keyboard, and else from {@code in}; null at the end. */
    @Override
    public @Nullable String nextLine(LineReader in) throws IOException {
        return screen == null || in.hasReadAhead() ? in.next() : screen.nextLine();
    }

    /** Without the full screen, this waits for Kancil's reply. */
    @Override
    public boolean handle(String line) {
        CompletableFuture<Void> answer = new CompletableFuture<>();
        post(() -> {
            unanswered = answer;
            session.view().onLineEntered(Excerpt.printable(line));
            session.setLooks(session.looks().unmarked());
            presenter.refresh();
            session.attempt(() -> commands.obey(line));
        });
        answer.join();
        return !session.isQuitting();
    }

    @Override
    public void handleLost(String start, String reason) {
        notice("Error: " + reason);
    }

    @Override
    public void notice(String text) {
        post(() -> session.say(text));
    }

    @Override
    public void finish() {
        // Each line has had its reply before the next was read.
    }

    @Override
    public void leave() {
        CompletableFuture.runAsync(this::tidyUp, thread).join();
        thread.shutdown();
    }

    /** Makes Kancil move now, or ends the analysis or a long command. Any thread may call. */
    void interrupt() {
        session.setInterrupted(true);
        engine.stop();
        post(() -> {
            session.setInterrupted(false);
            session.setAnalysing(false);
        });
    }

    private void welcome() throws IOException {
        session.say((screen != null ? "Click or type" : "Type") + " a move. help lists the commands; Ctrl-D quits.");
        session.say(session.playLimits().terms().toString());
        session.say("Pick a level, a colour, a clock: elo 1200, side black, level 10+5.");
        if (session.userData().savedGames().unfinished().stream().anyMatch(SavedGames::isByPerson)) {
            session.say("An unfinished game is waiting: resume takes it up.");
        }
    }

    /** Obeys the command that a key or a click stands for, without a word. */
    private void browse(String line) {
        post(() -> {
            session.setLooks(session.looks().unmarked());
            try {
                commands.obey(line);
            } catch (IllegalArgumentException | IOException beyondTheGame) {
                // A key that is held down runs into the end of the game.
            }
        });
    }

    private void post(Runnable task) {
        thread.execute(() -> work(task));
    }

    private void work(Runnable task) {
        if (hasLeft) {
            return;
        }
        boolean faulted = true;
        try {
            referee.watchFlag();
            task.run();
            referee.proceed();
            scorebook.autosave(false);
            session.attempt(settings::update);
            presenter.refresh();
            faulted = false;
        } catch (RuntimeException | VirtualMachineError fault) {
            session.say("internal fault: " + fault);
        } finally {
            if (faulted
                    || screen != null
                    || session.isQuitting()
                    || !session.thinker().owesReply()) {
                answer();
            }
        }
    }

    private void answer() {
        if (unanswered != null) {
            if (!session.isQuitting()) {
                session.view().invite(presenter.prompt());
            }
            unanswered.complete(null);
            unanswered = null;
        }
    }

    private void tidyUp() {
        hasLeft = true;
        session.thinker().rest();
        session.endExercise();
        scorebook.autosave(true);
        session.attempt(session.universal()::disconnect);
        session.attempt(session.view()::close);
        if (ctrlC != null) {
            ctrlC.close();
        }
        borrowedOptions.forEach(engine::set);
        engine.setStyle(borrowedStyle);
    }

    private static Thread gameThread(Runnable task) {
        Thread thread = new Thread(task, "kancil-game");
        thread.setDaemon(true);
        return thread;
    }
}
