package kancil.search.run;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.RootProgress;
import kancil.search.SearchListener;
import org.jspecify.annotations.Nullable;

/** Tells the listener what the main worker finds. */
final class Reporter implements IterationObserver {
    /** Shorter searches keep bounds and root moves to themselves; some clients never forget a bound. */
    private static final long LONG_SEARCH_MILLIS = 3000;

    private static final long NODES_BETWEEN_REPEATS = 20_000;

    private final Worker worker;
    private final SearchJob job;
    private final SearchListener listener;
    private final Function<List<Line>, Report> reports;
    private @Nullable Report last;
    private long nodesAtLast;

    Reporter(Worker worker, SearchJob job, SearchListener listener, Function<List<Line>, Report> reports) {
        this.worker = worker;
        this.job = job;
        this.listener = listener;
        this.reports = reports;
    }

    @Override
    public void onMove(int depth, int move, int number) {
        RootProgress progress = new RootProgress(depth, move, number, worker.rootMoveCount());
        job.setProgress(progress);
        if (job.elapsedMillis() >= LONG_SEARCH_MILLIS) {
            listener.onRootMove(progress);
        }
    }

    @Override
    public void onWindowMissed() {
        if (job.elapsedMillis() >= LONG_SEARCH_MILLIS) {
            worker.counter().publish();
            report(worker.currentLines());
        }
    }

    @Override
    public void onIteration(int depth) {
        List<Line> lines = worker.completedLines();
        if (!repeatsMate(lines)) {
            report(lines);
        }
    }

    /** Tells whether the listener's last report already says all that this one does. */
    boolean hasReported(Report report) {
        return last != null && last.nodes() == report.nodes() && last.lines().equals(report.lines());
    }

    /** A known mate's iterations cost nothing, and a client that must read hundreds of long lines loses time on the clock. */
    private boolean repeatsMate(List<Line> lines) {
        if (last == null || worker.counter().nodes() - nodesAtLast >= NODES_BETWEEN_REPEATS) {
            return false;
        }
        List<Line> known = last.lines();
        return lines.get(0).score().isMate()
                && IntStream.range(0, lines.size()).allMatch(index -> agree(lines.get(index), known.get(index)));
    }

    private static boolean agree(Line one, Line other) {
        return one.score().equals(other.score())
                && one.bound() == other.bound()
                && one.moves().equals(other.moves());
    }

    private void report(List<Line> lines) {
        last = reports.apply(lines);
        nodesAtLast = worker.counter().nodes();
        listener.onReport(last);
    }
}
