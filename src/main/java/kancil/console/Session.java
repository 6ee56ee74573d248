package kancil.console;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import kancil.board.Board;
import kancil.console.view.Looks;
import kancil.console.view.View;
import kancil.engine.Engine;
import kancil.engine.SearchFailedException;
import kancil.io.FileTrouble;
import kancil.notation.Excerpt;
import kancil.notation.Variant;
import kancil.study.Analyst;

/** All that commands act on. It belongs to the game's thread, except for {@link #interrupted}. */
final class Session {
    /** Something that the user asked for, and that can be refused. */
    @FunctionalInterface
    interface Request {
        void run() throws IOException;
    }

    final Engine engine;
    final View view;
    final ConsoleEnvironment environment;
    final UserData userData;
    final Clocks clocks;
    final Thinker thinker;
    final Universal universal;
    final Players players;

    Game game = Game.from(Board.standard(), Variant.STANDARD);
    Looks looks = Looks.DEFAULT;
    boolean analysing;
    boolean quiet;
    boolean quitting;

    /** Set by Ctrl-C, for a long command to see. */
    volatile boolean interrupted;

    Session(Engine engine, View view, ConsoleEnvironment environment, Executor gameThread) {
        this.engine = engine;
        this.view = view;
        this.environment = environment;
        players = new Players(environment.today());
        userData = new UserData(environment.dataFolder());
        clocks = new Clocks(environment.nanoClock());
        thinker = new Thinker(engine, gameThread, line -> view.print(List.of(line)));
        universal = new Universal(gameThread);
    }

    Board board() {
        return game.board();
    }

    /** Returns how positions are read: as Chess960 if the option or the game says so. */
    Variant variant() {
        return game.record().variant() == Variant.CHESS960 ? Variant.CHESS960 : engine.variant();
    }

    /** Replaces the game, with the user to move. */
    void begin(Game next) {
        game = next;
        players.seatUser(board().sideToMove());
        clocks.reset();
        thinker.newGame();
    }

    /** Takes the engine off the game, which gets it back when the command ends. */
    Analyst analyst() {
        thinker.rest();
        return new Analyst(engine, clocks.limitsForStudy(), () -> interrupted);
    }

    void stopIfInterrupted() {
        if (interrupted) {
            throw new CancellationException();
        }
    }

    /** Runs a request, and tells the user if it is refused or stopped. */
    void attempt(Request request) {
        try {
            request.run();
        } catch (IOException trouble) {
            say("Error: " + FileTrouble.describe(trouble));
        } catch (IllegalArgumentException | SearchFailedException refused) {
            say("Error: " + refused.getMessage());
        } catch (CancellationException stopped) {
            say("Stopped.");
        }
    }

    /** Reports a new setting. A running search keeps the old one, so it starts again. */
    void confirm(String change) {
        thinker.rest();
        say(change);
    }

    void say(String line) {
        say(List.of(line));
    }

    void say(List<String> lines) {
        view.print(lines.stream().map(Excerpt::printable).toList());
    }
}
