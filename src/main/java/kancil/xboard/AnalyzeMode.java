package kancil.xboard;

import java.util.List;
import kancil.board.Board;
import kancil.game.SearchSlot;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.Score;
import kancil.search.SearchControl;

/**
 * Analyze mode. python-chess ends an analysis only when a thinking line shows its limit, so a position that is solved to
 * the greatest depth is searched again and again, with a line whenever the nodes have doubled.
 */
final class AnalyzeMode {
    private final XBoardGame game;
    private final SearchSlot search;
    private final ThinkingLines thinking;
    private final Output out;
    private boolean active;

    // Of the earlier passes over a solved position.
    private long earlierNodes;
    private long earlierMillis;
    private long shownNodes;

    AnalyzeMode(XBoardGame game, SearchSlot search, ThinkingLines thinking, Output out) {
        this.game = game;
        this.search = search;
        this.thinking = thinking;
        this.out = out;
    }

    boolean isActive() {
        return active;
    }

    void begin() {
        active = true;
        if (game.refusal().isPresent()) {
            // The client must not wait for thinking lines. If the error named the command, XBoard would never resend
            // it.
            out.error(XBoardGame.NO_POSITION, "analysis");
        }
        restart();
    }

    void end() {
        if (active) {
            // python-chess never takes its exclusions back.
            game.includeAll();
        }
        active = false;
        search.cancel();
    }

    /** Starts again, if in analyze mode, after a change of the position, the root moves or an option. */
    void restart() {
        search.cancel();
        earlierNodes = 0;
        earlierMillis = 0;
        if (active && game.refusal().isEmpty()) {
            startPass();
        }
    }

    void hint() {
        search.latest().ifPresent(report -> out.line("Hint: " + game.format(report.bestMove())));
    }

    /** Answers {@code .}; XBoard stops asking if it once gets no answer. */
    void printStatus() {
        if (!active) {
            return;
        }
        long centiseconds = (earlierMillis + search.elapsedMillis()) / 10;
        long nodes = earlierNodes + search.control().map(SearchControl::nodes).orElse(0L);
        String progress = search.control()
                .flatMap(SearchControl::progress)
                .map(at ->
                        at.depth() + " " + (at.total() - at.number()) + " " + at.total() + " " + game.format(at.move()))
                .orElse("0 0 0");
        out.line("stat01: " + centiseconds + " " + nodes + " " + progress);
    }

    private void startPass() {
        Board board = game.board();
        if (game.rootMoves().isEmpty()) {
            boolean mated = board.inCheck() && board.legalMoves().length == 0;
            Score score = mated ? Score.mateIn(0) : Score.centipawns(0);
            Line atAnyDepth = new Line(Limits.MAX_DEPTH, 0, score, Line.Bound.EXACT, List.of());
            thinking.print(new Report(List.of(atAnyDepth), 0, 0, 0, 0));
        } else {
            search.start(board, game.restrict(Limits.NONE.withMode(Limits.Mode.INFINITE)), this::show, result -> {});
        }
    }

    private void show(Report pass) {
        Report total = new Report(
                pass.lines(),
                earlierNodes + pass.nodes(),
                earlierMillis + pass.millis(),
                pass.hashfull(),
                pass.tablebaseHits());
        boolean solved = pass.best().depth() == Limits.MAX_DEPTH && pass.best().bound() == Line.Bound.EXACT;
        if (earlierNodes == 0 || (solved && total.nodes() >= 2 * shownNodes)) {
            shownNodes = total.nodes();
            thinking.print(total);
        }
        if (solved) {
            earlierNodes = total.nodes();
            earlierMillis = total.millis();
            startPass();
        }
    }
}
