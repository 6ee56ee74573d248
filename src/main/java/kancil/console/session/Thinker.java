package kancil.console.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.board.Color;
import kancil.console.view.Scene;
import kancil.console.view.View;
import kancil.engine.Engine;
import kancil.game.GameNode;
import kancil.game.GameTree;
import kancil.game.SearchSlot;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Report;
import kancil.study.ScoreText;
import kancil.study.review.EvalScale;
import org.jspecify.annotations.Nullable;

/** Keeps the engine at the one task that the game calls for, and tells what it finds. */
public final class Thinker {
    enum Task {
        MOVE,
        PONDER,
        ANALYSE
    }

    private record Job(Task task, GameTree game, int steps) {}

    /** What the user has been told of the position after a move. */
    private record Finding(GameNode about, Task task, Scene.Thought thought) {}

    private final Engine engine;
    private final SearchSlot slot;
    private final View view;
    private final List<String> log = new ArrayList<>();
    private @Nullable Job job;
    private @Nullable Finding finding;
    private boolean owesReply;
    private boolean posting;

    Thinker(Engine engine, Executor gameThread, View view) {
        this.engine = engine;
        this.view = view;
        slot = new SearchSlot(engine, gameThread);
    }

    /** Starts a task, unless it has been started on this very position. {@code onResult} hears if it runs its course. */
    void pursue(Task task, GameTree game, Limits limits, Consumer<Report> onResult) {
        Job next = new Job(task, game, game.steps());
        if (next.equals(job)) {
            return;
        }
        job = next;
        owesReply = task != Task.PONDER;
        Consumer<Report> onReport = report -> {
            // What it ponders would give the user's best move away.
            if (task != Task.PONDER) {
                tell(task, game, report);
                owesReply = limits.isFinite();
            }
        };
        Consumer<Report> onEnd = result -> {
            owesReply = false;
            onResult.accept(result);
        };
        if (task == Task.ANALYSE) {
            slot.study(game.board(), limits, onReport, onEnd);
        } else {
            slot.start(game.board(), limits, onReport, onEnd);
        }
    }

    /** Drops the task, and whatever it would still have said. */
    public void rest() {
        slot.cancel();
        job = null;
        owesReply = false;
    }

    /** Tells whether a move, or the answer to a request for analysis, is still to come. */
    public boolean owesReply() {
        return owesReply;
    }

    public void setPosting(boolean on) {
        posting = on;
    }

    /** Returns what was thought of a position, or of Kancil's move into it, if the user has asked to see that. */
    Optional<Scene.Thought> thoughtAt(GameNode node, boolean analysing) {
        return Optional.ofNullable(finding)
                .filter(found -> found.task() == Task.ANALYSE ? analysing : posting)
                .filter(found -> found.about().equals(node)
                        || (found.task() == Task.MOVE
                                && found.about().children().contains(node)))
                .map(Finding::thought);
    }

    /** Returns the thinking behind each of the engine's moves in this game. */
    List<String> log() {
        return List.copyOf(log);
    }

    void newGame() {
        rest();
        log.clear();
        engine.newGame();
    }

    private void tell(Task task, GameTree game, Report report) {
        Board board = game.board();
        finding = new Finding(game.cursor(), task, thought(task, board, report));
        List<String> lines = report.lines().stream()
                .map(line -> Wording.thinking(board, report, line))
                .toList();
        if (task == Task.MOVE) {
            log.addAll(lines);
        }
        // On the full screen the analysis stays in place, beside the board.
        if (task == Task.ANALYSE ? !view.isGraphic() : posting) {
            lines.forEach(line -> view.print(List.of(line)));
        }
    }

    private static Scene.Thought thought(Task task, Board board, Report report) {
        Line best = report.best();
        List<String> lines = new ArrayList<>();
        if (task == Task.ANALYSE) {
            lines.add("Depth " + best.depth());
            for (Line line : report.lines()) {
                lines.add(lines.size() + ") " + ScoreText.forWhite(line, board.sideToMove()) + " "
                        + Wording.line(board, line.moves()));
            }
        } else {
            lines.add(
                    report.nodes() == 0
                            ? "No search needed"
                            : ScoreText.forWhite(best, board.sideToMove()) + " at depth " + best.depth());
            lines.add(Wording.line(board, best.moves()));
        }
        double chances = EvalScale.SHIPPED.eval(best.score(), board).chances(Color.WHITE);
        return new Scene.Thought(lines, task == Task.ANALYSE ? OptionalDouble.of(chances) : OptionalDouble.empty());
    }
}
