package kancil.study;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import kancil.board.Board;
import kancil.engine.Engine;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Report;

/** An engine that gives each position the same effort. */
public final class Analyst {
    /** A second look usually has this many times the nodes and the time. */
    private static final int DEEPER_FACTOR = 4;

    private static final double COST_OF_A_PLY = 1.6;
    private static final double LAST_START_SHARE = 0.4;

    /** About what a club player sees without calculating. */
    private static final Limits GLANCE = Limits.NONE.withDepth(2);

    private final Engine engine;
    private final Limits limits;
    private final BooleanSupplier cancelled;

    public Analyst(Engine engine, Limits limits) {
        this(engine, limits, () -> false);
    }

    /** Once {@code cancelled} holds, the job ends with a {@link CancellationException} after the running search. */
    public Analyst(Engine engine, Limits limits, BooleanSupplier cancelled) {
        this.engine = engine;
        this.limits = limits;
        this.cancelled = cancelled;
    }

    /** Forgets earlier searches, so that no result depends on the order of a file. Clearing is off the clock. */
    public void startAfresh() {
        engine.newGame();
        engine.awaitReady();
    }

    /** Returns an analyst with the same engine, for a second look. */
    Analyst deeper() {
        return deeper(DEEPER_FACTOR);
    }

    /** Likewise, with so many times the effort. */
    Analyst deeper(int factor) {
        return with(limits.withDepth(limits.depth() + (int) Math.round(Math.log(factor) / Math.log(COST_OF_A_PLY)))
                .withNodes(multiplied(limits.nodes(), factor))
                .withMoveMillis(multiplied(limits.moveMillis(), factor)));
    }

    public Report study(Board board) {
        return studyUntilMate(board, 0);
    }

    /** Returns the best line, with a score that is steadier than that of its last depth. */
    Line judge(Board board) {
        return judge(board, Limits.UNLIMITED);
    }

    /** Likewise with so many times the effort, but starts no depth that the nodes are unlikely to suffice for. */
    Line judgeDeeper(Board board, int factor) {
        Analyst deeper = deeper(factor);
        return deeper.judge(board, (long) (LAST_START_SHARE * deeper.limits.nodes()));
    }

    private Line judge(Board board, long enoughNodes) {
        SteadyScore score = new SteadyScore();
        Report result = search(board, limits, report -> {
            score.add(report.best());
            if (report.nodes() >= enoughNodes && report.best().bound() == Line.Bound.EXACT) {
                engine.stop();
            }
        });
        return score.steadied(result.best());
    }

    /** Ends early on finding a mate in at most {@code moves}, if that is above zero. */
    Report studyUntilMate(Board board, int moves) {
        return search(board, limits.withMateMoves(Math.max(0, moves)));
    }

    /** Searches all moves but some. There must be another. */
    public Report studyWithout(Board board, List<Integer> moves) {
        Set<Integer> others = Arrays.stream(board.legalMoves())
                .filter(other -> !moves.contains(other))
                .boxed()
                .collect(Collectors.toSet());
        return search(board, limits.withSearchMoves(others));
    }

    Report glance(Board board) {
        return search(board, GLANCE);
    }

    /** Returns an analyst with the same engine, and other limits. */
    public Analyst with(Limits others) {
        return new Analyst(engine, others, cancelled);
    }

    private Report search(Board board, Limits chosen) {
        return search(board, chosen, report -> {});
    }

    private Report search(Board board, Limits chosen, Consumer<Report> reports) {
        Report report = engine.study(board, chosen, reports);
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        return report;
    }

    private static long multiplied(long limit, int factor) {
        return limit > Limits.UNLIMITED / factor ? Limits.UNLIMITED : limit * factor;
    }
}
