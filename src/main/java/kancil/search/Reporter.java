package kancil.search;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Supervises the main worker: tells the listener what it finds, and ends the search between iterations. */
final class Reporter implements Worker.Supervisor {
    /** Shorter searches keep bounds and root moves to themselves; some clients never forget a bound. */
    private static final long LONG_SEARCH_MILLIS = 3000;

    /** Iterations this far beyond a mate's length are unlikely to find a shorter one. */
    private static final int MATE_CONFIRMATION_PLIES = 12;

    /** A forced move is searched only far enough to give a score and a move to ponder on. */
    private static final int FORCED_MOVE_DEPTH = 6;

    private final Worker worker;
    private final SearchControl control;
    private final SearchListener listener;
    private final Function<List<Line>, Report> reports;
    private final Pace pace = new Pace();
    private @Nullable Report last;

    Reporter(Worker worker, SearchControl control, SearchListener listener, Function<List<Line>, Report> reports) {
        this.worker = worker;
        this.control = control;
        this.listener = listener;
        this.reports = reports;
    }

    @Override
    public void onMove(int depth, int move, int number) {
        RootProgress progress = new RootProgress(depth, move, number, worker.rootMoveCount());
        control.setProgress(progress);
        if (control.elapsedMillis() >= LONG_SEARCH_MILLIS) {
            listener.onRootMove(progress);
        }
    }

    @Override
    public void onWindowMissed() {
        if (worker.best().bound == Line.Bound.UPPER) {
            control.doubt();
        }
        if (control.elapsedMillis() >= LONG_SEARCH_MILLIS) {
            worker.counter().publish();
            report();
        }
    }

    @Override
    public void onIteration(int depth) {
        Score score = report().best().score();
        if (score.isMate()
                && score.value() > 0
                && score.value() <= control.limits().mateMoves()) {
            control.halt();
        }
        RootMove best = worker.best();
        double factor = pace.update(
                depth,
                best.move,
                best.score,
                (double) best.nodes / worker.counter().nodes());
        boolean forced = worker.rootMoveCount() == 1 && depth >= FORCED_MOVE_DEPTH;
        boolean settled = score.isMate() && depth >= 2 * Math.abs(score.value()) + MATE_CONFIRMATION_PLIES;
        if (control.limits().clock().isPresent()) {
            control.checkSoftLimit(forced || settled ? 0 : factor);
        }
    }

    /** Tells whether the listener's last report already says all that this one does. */
    boolean hasReported(Report report) {
        return last != null && last.nodes() == report.nodes() && last.lines().equals(report.lines());
    }

    private Report report() {
        last = reports.apply(worker.currentLines());
        listener.onReport(last);
        return last;
    }
}
