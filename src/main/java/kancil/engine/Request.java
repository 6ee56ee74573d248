package kancil.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongSupplier;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.Score;
import kancil.search.SearchControl;
import kancil.search.SearchListener;
import kancil.search.Searcher;
import kancil.search.TimeBudget;

/** One {@code go}: the position, with the settings and the level that held when it was asked for. */
final class Request {
    /** Enough to reorder moves that are nearly equal, in the search's centipawns. */
    private static final int VARIETY_BLUR = 10;

    /** With less time than this, allocating the tables could lose the game. */
    private static final double HURRIED_MILLIS = 250;

    final SearchControl control;

    private final Board board;
    private final Settings settings;
    private final int blur;
    private final long gameSeed;
    private final boolean isHurried;
    private final boolean mayUseBook;

    Request(Board position, Limits limits, Settings current, long gameSeed, LongSupplier nanoClock) {
        board = position.copy();
        this.gameSeed = gameSeed;
        // Analysis wants the truth, whatever the level of play.
        boolean plays = limits.mode() != Limits.Mode.INFINITE && limits.mateMoves() == 0;
        Optional<Level> level = current.level()
                .filter(any -> plays)
                .map(set -> Bitboards.hasSeveral(board.theirs()) ? set : set.againstBareKing());
        settings = level.isPresent() ? current.with(Options.THREADS, 1).with(Options.SYZYGY_PROBE_LIMIT, 0) : current;
        blur = level.map(Level::blur).orElse(plays && current.style().varies() ? VARIETY_BLUR : 0);
        mayUseBook = plays && limits.searchMoves().isEmpty() && current.get(Options.OWN_BOOK);

        TimeBudget budget = TimeBudget.of(limits, current.get(Options.MOVE_OVERHEAD), current.get(Options.PONDER));
        isHurried = budget.hardMillis() < HURRIED_MILLIS;
        long nodes = Math.min(limits.nodes(), level.map(Level::nodes).orElse(Limits.UNLIMITED));
        control = new SearchControl(limits.withNodes(nodes), budget, nanoClock);
    }

    /** Finds the move, in the book or by a search. */
    Report answer(Workshop workshop, SearchListener listener) {
        OptionalInt fromBook =
                mayUseBook ? settings.book().choose(board, settings.style().bookChoice()) : OptionalInt.empty();
        if (fromBook.isPresent()) {
            return unsearched(List.of(fromBook.getAsInt()), listener);
        }
        Evaluators evaluators = settings.evaluators().blurred(blur, gameSeed);
        Searcher searcher = workshop.searcherFor(
                isHurried && !workshop.hasTableFor(settings) ? settings.smallest() : settings, evaluators);
        return searcher.search(board, control, settings.forSearch(), listener);
    }

    /** Gives any legal move, for when nothing else works. */
    Report guess(SearchListener listener) {
        return unsearched(Arrays.stream(board.legalMoves()).limit(1).boxed().toList(), listener);
    }

    private static Report unsearched(List<Integer> move, SearchListener listener) {
        Report report = Report.unsearched(Score.centipawns(0), move);
        listener.onReport(report);
        return report;
    }
}
