package kancil.console;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.engine.Engine;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.SearchControl;
import kancil.search.SearchListener;
import kancil.study.ScoreText;
import org.jspecify.annotations.Nullable;

/** Keeps the engine at the one task that the game calls for, and brings what it finds to the game's thread. */
final class Thinker {
    enum Task {
        MOVE,
        PONDER,
        ANALYSE
    }

    private final Engine engine;
    private final Executor gameThread;
    private final Consumer<String> out;
    private final List<String> log = new ArrayList<>();
    private @Nullable Search search;
    private boolean posting;
    private List<String> thought = List.of();

    Thinker(Engine engine, Executor gameThread, Consumer<String> out) {
        this.engine = engine;
        this.gameThread = gameThread;
        this.out = out;
    }

    /** Starts a task, unless it has been started on this very position. {@code onResult} hears if it runs its course. */
    void pursue(Task task, Game game, Limits limits, Consumer<Report> onResult) {
        if (search != null && search.task == task && search.game == game && search.changes == game.changes()) {
            return;
        }
        rest();
        Search next = new Search(task, game, limits, onResult);
        search = next;
        next.control = task != Task.ANALYSE
                ? engine.go(game.board(), limits, next)
                : engine.startStudy(game.board(), limits, next);
    }

    /** Drops the task, and whatever it would still have said. */
    void rest() {
        if (search != null && search.control != null) {
            search.control.stop();
        }
        search = null;
    }

    /** Tells whether a move, or the answer to a request for analysis, is still to come. */
    boolean owesReply() {
        return search != null && search.owesReply;
    }

    void setPosting(boolean on) {
        posting = on;
    }

    /** Returns the latest score and then, if the user has asked to see it, the line. */
    List<String> thought() {
        return thought;
    }

    /** Returns the thinking behind each of the engine's moves in this game. */
    List<String> log() {
        return List.copyOf(log);
    }

    void newGame() {
        rest();
        log.clear();
        thought = List.of();
        engine.newGame();
    }

    private final class Search implements SearchListener {
        private final Task task;
        private final Game game;
        private final int changes;
        private final Limits limits;
        private final Consumer<Report> onResult;
        private @Nullable SearchControl control;
        private boolean owesReply;

        Search(Task task, Game game, Limits limits, Consumer<Report> onResult) {
            this.task = task;
            this.game = game;
            this.limits = limits;
            this.onResult = onResult;
            changes = game.changes();
            owesReply = task != Task.PONDER;
        }

        @Override
        public void onReport(Report report) {
            // What it ponders would give the user's best move away.
            if (task != Task.PONDER) {
                ifStillWanted(() -> tell(report));
            }
        }

        @Override
        public void onResult(Report result) {
            ifStillWanted(() -> {
                owesReply = false;
                onResult.accept(result);
            });
        }

        private void tell(Report report) {
            Board board = game.board();
            boolean aloud = posting || task == Task.ANALYSE;
            Line best = report.best();
            String score = report.nodes() == 0
                    ? "No search needed"
                    : ScoreText.forWhite(best.score(), board.sideToMove()) + " at depth " + best.depth();
            thought = aloud ? List.of(score, Wording.line(board, best.moves())) : List.of(score);
            for (Line line : report.lines()) {
                String text = Wording.thinking(board, report, line);
                if (task == Task.MOVE) {
                    log.add(text);
                }
                if (aloud) {
                    out.accept(text);
                }
            }
            owesReply = limits.isFinite();
        }

        private void ifStillWanted(Runnable work) {
            gameThread.execute(() -> {
                if (search == this) {
                    work.run();
                }
            });
        }
    }
}
