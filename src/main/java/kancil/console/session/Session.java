package kancil.console.session;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import kancil.board.Board;
import kancil.board.Color;
import kancil.console.data.UserData;
import kancil.console.view.Looks;
import kancil.console.view.View;
import kancil.engine.Engine;
import kancil.engine.SearchFailedException;
import kancil.game.Clocks;
import kancil.game.GameTree;
import kancil.io.FileTrouble;
import kancil.notation.Dialect;
import kancil.notation.Excerpt;
import kancil.notation.Variant;
import kancil.search.Limits;
import kancil.study.Analyst;
import kancil.study.Coach;
import org.jspecify.annotations.Nullable;

/** All that commands act on. It belongs to the game's thread, except for {@link #setInterrupted}. */
public final class Session {
    /** Something that the user asked for, and that can be refused. */
    @FunctionalInterface
    public interface Request {
        void run() throws IOException;
    }

    private final Engine engine;
    private final View view;
    private final ConsoleEnvironment environment;
    private final UserData userData;
    private final PlayLimits playLimits;
    private final Thinker thinker;
    private final NovagBoard universal;
    private final Players players;

    private GameTree ownGame = GameTree.from(Board.standard(), Variant.STANDARD);
    /** An exercise, which covers the user's own game while it lasts. */
    private @Nullable GameTree exercise;

    private Looks looks = Looks.DEFAULT;
    private boolean ownGameIsFlipped;
    private Dialect dialect = Dialect.STANDARD;
    private boolean analysing;
    private boolean quiet;
    private boolean quitting;
    private volatile boolean interrupted;

    public Session(Engine engine, View view, ConsoleEnvironment environment, Executor gameThread) {
        this.engine = engine;
        this.view = view;
        this.environment = environment;
        players = new Players(environment.calendar());
        userData = new UserData(environment.dataFolder());
        playLimits = new PlayLimits(engine, environment.nanoClock());
        thinker = new Thinker(engine, gameThread, view);
        universal = new NovagBoard(gameThread);
    }

    public Engine engine() {
        return engine;
    }

    public View view() {
        return view;
    }

    public ConsoleEnvironment environment() {
        return environment;
    }

    public UserData userData() {
        return userData;
    }

    public PlayLimits playLimits() {
        return playLimits;
    }

    public Thinker thinker() {
        return thinker;
    }

    public NovagBoard universal() {
        return universal;
    }

    public Players players() {
        return players;
    }

    public Clocks clocks() {
        return playLimits.clocks();
    }

    /** Tells a person at a terminal from a script at a pipe. */
    public boolean isForPerson() {
        return environment.seat() != ConsoleEnvironment.Seat.PIPE;
    }

    /** Returns what is on the board: the exercise, or else the user's own game. */
    public GameTree game() {
        return exercise != null ? exercise : ownGame;
    }

    public Board board() {
        return game().board();
    }

    /** Returns how positions are read: as Chess960 if the option or the game says so. */
    public Variant variant() {
        return game().head().variant() == Variant.CHESS960 ? Variant.CHESS960 : engine.variant();
    }

    /** Replaces the game, with the user to move. */
    public void begin(GameTree next) {
        endExercise();
        ownGame = next;
        players.seatUser(board().sideToMove());
        players.newGame();
        playLimits.newGame();
        thinker.newGame();
    }

    public boolean isInExercise() {
        return exercise != null;
    }

    public void requireOwnGame() {
        if (isInExercise()) {
            throw new IllegalArgumentException("an exercise is on the board; exit returns to the game");
        }
    }

    void showExercise(GameTree next) {
        ownGameIsFlipped = isInExercise() ? ownGameIsFlipped : looks.flipped();
        exercise = next;
        analysing = false;
        turnBoardFor(board().sideToMove());
    }

    public void endExercise() {
        looks = isInExercise() ? looks.withFlipped(ownGameIsFlipped) : looks;
        exercise = null;
    }

    /** Puts a colour at the bottom for a person. A script's diagrams stay as they are. */
    public void turnBoardFor(int color) {
        looks = isForPerson() ? looks.withFlipped(color == Color.BLACK) : looks;
    }

    public Looks looks() {
        return looks;
    }

    public void setLooks(Looks next) {
        looks = next;
    }

    /** Returns how the user's files are written. */
    public Dialect dialect() {
        return dialect;
    }

    public void setDialect(Dialect next) {
        dialect = next;
    }

    public boolean isAnalysing() {
        return analysing;
    }

    public void setAnalysing(boolean on) {
        analysing = on;
    }

    /** Tells whether diagrams are printed only on request. */
    public boolean isQuiet() {
        return quiet;
    }

    public void setQuiet(boolean on) {
        quiet = on;
    }

    public boolean isQuitting() {
        return quitting;
    }

    public void quit() {
        quitting = true;
    }

    /** Lets a long command see Ctrl-C. Any thread may call. */
    public void setInterrupted(boolean on) {
        interrupted = on;
    }

    public void stopIfInterrupted() {
        if (interrupted) {
            throw new CancellationException();
        }
    }

    /** Takes the engine off the game, which gets it back when the command ends. */
    public Analyst analyst(Limits limits) {
        thinker.rest();
        return new Analyst(engine, limits, () -> interrupted);
    }

    /** Likewise. Its verdicts do not depend on how weakly Kancil is set to play. */
    public Coach coach() {
        return new Coach(analyst(Coach.USUAL_LIMITS));
    }

    /** Runs a request, and tells the user if it is refused or stopped. */
    public void attempt(Request request) {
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
    public void confirm(String change) {
        thinker.rest();
        say(change);
    }

    public void say(String line) {
        say(List.of(line));
    }

    public void say(List<String> lines) {
        view.print(lines.stream().map(Excerpt::printable).toList());
    }
}
