package kancil.xboard;

import java.util.Optional;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.engine.Engine;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.SearchControl;
import kancil.search.SearchListener;
import org.jspecify.annotations.Nullable;

/**
 * Holds at most one search, and is where the engine's thread meets the reader's. Callers hold the front end's lock, and
 * events are passed on under it, but only while their search is still the one held. So cancelling never has to wait,
 * and nothing is heard of a cancelled search.
 */
final class SearchSlot {
    private final Engine engine;
    private final Object lock;
    private @Nullable SearchListener wanted;
    private @Nullable SearchControl control;
    private @Nullable Report latest;

    SearchSlot(Engine engine, Object lock) {
        this.engine = engine;
        this.lock = lock;
    }

    void start(Board board, Limits limits, Consumer<Report> onReport, Consumer<Report> onResult) {
        cancel();
        SearchListener listener = new SearchListener() {
            @Override
            public void onReport(Report report) {
                passOn(this, report, onReport);
            }

            @Override
            public void onResult(Report result) {
                passOn(this, result, onResult);
            }
        };
        wanted = listener;
        control = engine.go(board, limits, listener);
    }

    void cancel() {
        control().ifPresent(SearchControl::stop);
        wanted = null;
        control = null;
        latest = null;
    }

    Optional<SearchControl> control() {
        return Optional.ofNullable(control);
    }

    Optional<Report> latest() {
        return Optional.ofNullable(latest);
    }

    long elapsedMillis() {
        return control == null ? 0 : control.elapsedMillis();
    }

    private void passOn(SearchListener from, Report report, Consumer<Report> to) {
        synchronized (lock) {
            if (from.equals(wanted)) {
                latest = report;
                to.accept(report);
            }
        }
    }
}
