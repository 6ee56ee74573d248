package kancil.study;

import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import kancil.board.Board;
import kancil.engine.Engine;
import kancil.search.Limits;
import kancil.search.Report;

/** An engine that gives each position the same effort. */
public final class Analyst {
    /** A second look has this many times the nodes and the time, or {@link #DEEPER_PLIES} more depth. */
    private static final int DEEPER_FACTOR = 4;

    private static final int DEEPER_PLIES = 3;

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
    void startAfresh() {
        engine.newGame();
        engine.awaitReady();
    }

    /** Returns an analyst with the same engine, for a second look. */
    Analyst deeper() {
        Limits deeper = limits.withDepth(limits.depth() + DEEPER_PLIES)
                .withNodes(multiplied(limits.nodes()))
                .withMoveMillis(multiplied(limits.moveMillis()));
        return new Analyst(engine, deeper, cancelled);
    }

    Report study(Board board) {
        return studyUntilMate(board, 0);
    }

    /** Ends early on finding a mate in at most {@code moves}, if that is above zero. */
    Report studyUntilMate(Board board, int moves) {
        return search(board, limits.withMateMoves(Math.max(0, moves)));
    }

    /** Searches all moves but one. There must be another. */
    Report studyWithout(Board board, int move) {
        Set<Integer> others = Arrays.stream(board.legalMoves())
                .filter(other -> other != move)
                .boxed()
                .collect(Collectors.toSet());
        return search(board, limits.withSearchMoves(others));
    }

    Report glance(Board board) {
        return search(board, GLANCE);
    }

    private Report search(Board board, Limits chosen) {
        Report report = engine.study(board, chosen);
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        return report;
    }

    private static long multiplied(long limit) {
        return limit > Limits.UNLIMITED / DEEPER_FACTOR ? Limits.UNLIMITED : limit * DEEPER_FACTOR;
    }
}
