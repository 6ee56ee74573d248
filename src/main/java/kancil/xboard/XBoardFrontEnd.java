package kancil.xboard;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import kancil.engine.Engine;
import kancil.io.FrontEnd;
import kancil.io.LineWriter;
import kancil.io.Words;

/**
 * Speaks XBoard's protocol. Both the reader's thread and the engine's change the game, so one lock guards all state.
 * The commands that wait for the engine are here, and wait without the lock; the others are in {@link Commands}.
 */
public final class XBoardFrontEnd implements FrontEnd {
    private final Object lock = new Object();
    private final Engine engine;
    private final Output out;
    private final Commands commands;
    private final Player player;

    public XBoardFrontEnd(Engine engine, LineWriter writer) {
        this.engine = engine;
        out = new Output(writer);
        commands = new Commands(engine, out, this::underLock);
        player = commands.player();
        engine.warmUp();
    }

    /** Tells whether a line can only be meant as this protocol. */
    public static boolean isSelectedBy(String line) {
        String command = new Words(line).next();
        return command.equals("xboard") || command.equals("protover");
    }

    @Override
    public void start(List<String> presets, boolean quiet) {
        presets.forEach(this::obey);
    }

    @Override
    public boolean handle(String line) {
        Words words = new Words(line);
        switch (words.next()) {
            case "quit" -> {
                return false;
            }
            case "protover" -> {
                // Without this, the client waits only two seconds for the rest.
                out.line("feature done=0");
                obey(line);
                awaitReady();
                out.line("feature done=1");
            }
            case "ping" -> pong(words.next());
            case "?" -> moveNow();
            default -> obey(line);
        }
        return true;
    }

    @Override
    public void handleLost(String start, String reason) {
        if (new Words(start).next().equals("setboard")) {
            synchronized (lock) {
                commands.refusePosition(reason);
            }
        } else {
            out.error("line too long", start);
        }
    }

    @Override
    public void notice(String text) {
        out.tellUser(text);
    }

    @Override
    public void finish() {
        answered().join();
    }

    @Override
    public void leave() {
        synchronized (lock) {
            commands.force();
        }
    }

    private void obey(String line) {
        underLock(() -> commands.obey(line));
    }

    private void underLock(Runnable work) {
        synchronized (lock) {
            work.run();
        }
    }

    private void pong(String number) {
        // Clients ping before they start the clock, so this is the time to allocate.
        awaitReady();
        synchronized (lock) {
            player.whenAnswered(() -> out.line("pong " + number));
        }
    }

    // While a search runs, its listener may start an endless one at any moment, and we would wait behind that.
    private void awaitReady() {
        synchronized (lock) {
            if (!commands.isAtRest()) {
                return;
            }
        }
        engine.awaitReady();
    }

    // The next command must find the move made.
    private void moveNow() {
        synchronized (lock) {
            player.moveNow();
        }
        answered().join();
    }

    private CompletableFuture<Boolean> answered() {
        CompletableFuture<Boolean> answered = new CompletableFuture<>();
        synchronized (lock) {
            player.whenAnswered(() -> answered.complete(true));
        }
        return answered;
    }
}
