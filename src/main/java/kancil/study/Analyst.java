package kancil.study;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import kancil.board.Board;
import kancil.engine.Engine;
import kancil.search.Limits;
import kancil.search.Report;

/** An engine that gives each position the same effort. */
public final class Analyst {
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

    Report study(Board board) {
        return studyUntilMate(board, 0);
    }

    /** Ends early on finding a mate in at most {@code moves}, if that is above zero. */
    Report studyUntilMate(Board board, int moves) {
        Report report = engine.study(board, limits.withMateMoves(Math.max(0, moves)));
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        return report;
    }
}
