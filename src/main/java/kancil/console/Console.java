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
import kancil.board.Square;
import kancil.console.ConsoleEnvironment.Seat;
import kancil.console.screen.CtrlC;
import kancil.console.screen.Screen;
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
    private final Stage stage;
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
        referee = new Referee(session);
        stage = new Stage(session, referee);
        commands = new CommandTable(session, referee);
        borrowedOptions = Stream.<Option<?>>of(Options.OWN_BOOK, Options.BOOK_FILE, Options.PONDER)
                .collect(Collectors.toMap(option -> option, option -> String.valueOf(engine.get(option))));
        borrowedStyle = engine.style();
    }

    /** {@code quiet} leaves out the welcome, and the diagram after each move. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The ticks end with the thread.
    public void start(List<String> presets, boolean quiet) {
        boolean forPerson = session.environment.seat() != Seat.PIPE;
        engine.set(Options.OWN_BOOK, "on");
        engine.set(Options.PONDER, String.valueOf(forPerson));
        post(() -> {
            session.quiet = quiet;
            if (forPerson && !quiet) {
                session.say((screen != null ? "Click or type" : "Type")
                        + " a move. help lists the commands; Ctrl-D quits.");
            }
            for (String preset : presets) {
                session.attempt(() -> commands.obey(preset));
            }
            if (Files.exists(session.userData.book())) {
                session.attempt(() ->
                        engine.set(Options.BOOK_FILE, session.userData.book().toString()));
            }
        });
        if (screen != null) {
            screen.listen(this::interrupt, new Completion(commands)::candidates);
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
            session.view.onLineEntered(Excerpt.printable(line));
            session.looks = session.looks.pointingAt(Square.NONE);
            stage.refresh();
            session.attempt(() -> commands.obey(line));
        });
        answer.join();
        return !session.quitting;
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
        session.interrupted = true;
        engine.stop();
        post(() -> {
            session.interrupted = false;
            session.analysing = false;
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
            stage.refresh();
            faulted = false;
        } catch (RuntimeException | VirtualMachineError fault) {
            session.say("internal fault: " + fault);
        } finally {
            if (faulted || screen != null || session.quitting || !session.thinker.owesReply()) {
                answer();
            }
        }
    }

    private void answer() {
        if (unanswered != null) {
            if (!session.quitting) {
                session.view.invite(stage.prompt());
            }
            unanswered.complete(null);
            unanswered = null;
        }
    }

    private void tidyUp() {
        hasLeft = true;
        session.thinker.rest();
        session.attempt(session.universal::disconnect);
        session.attempt(session.view::close);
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
