package kancil.game;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.engine.Engine;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.SearchControl;
import kancil.search.SearchListener;
import org.jspecify.annotations.Nullable;

/**
 * Holds at most one search, and is where the engine's thread meets the game's. Events are passed on through the game's
 * executor, but only while their search is still the one held. So cancelling never has to wait, and nothing is heard of
 * a cancelled search.
 */
public final class SearchSlot {
    private final Engine engine;
    private final Executor game;

    private @Nullable SearchListener wanted;
    private @Nullable SearchControl control;
    private @Nullable Report latest;

    /** {@code game} runs a task where this slot's methods are called: on that thread, or under that lock. */
    public SearchSlot(Engine engine, Executor game) {
        this.engine = engine;
        this.game = game;
    }

    /** Starts a search for a move to play, in place of any other. */
    public void start(Board board, Limits limits, Consumer<Report> onReport, Consumer<Report> onResult) {
        control = engine.go(board, limits, replace(onReport, onResult));
    }

    /** Starts a search at full strength, in place of any other. */
    public void study(Board board, Limits limits, Consumer<Report> onReport, Consumer<Report> onResult) {
        control = engine.startStudy(board, limits, replace(onReport, onResult));
    }

    public void cancel() {
        control().ifPresent(SearchControl::stop);
        wanted = null;
        control = null;
        latest = null;
    }

    public Optional<SearchControl> control() {
        return Optional.ofNullable(control);
    }

    public Optional<Report> latest() {
        return Optional.ofNullable(latest);
    }

    public long elapsedMillis() {
        return control == null ? 0 : control.elapsedMillis();
    }

    private SearchListener replace(Consumer<Report> onReport, Consumer<Report> onResult) {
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
        return listener;
    }

    private void passOn(SearchListener from, Report report, Consumer<Report> to) {
        game.execute(() -> {
            if (from.equals(wanted)) {
                latest = report;
                to.accept(report);
            }
        });
    }
}
