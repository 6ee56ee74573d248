package kancil.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongSupplier;
import kancil.board.Board;
import kancil.search.Clock;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.Score;
import kancil.search.SearchListener;
import kancil.search.TimeBudget;
import kancil.search.run.SearchJob;
import kancil.search.run.Searcher;

/** One {@code go}: the position, with the settings and the level that held when it was asked for. */
final class Request {
    final SearchJob control;
    final double budgetMillis;
    private final Settings settings;

    private final Board board;
    private final boolean mayUseBook;

    Request(Board position, Limits asked, Settings current, LongSupplier nanoClock, NodeClock nodeClock) {
        int nodesPerMilli = current.get(Options.NODES_TIME);
        Optional<Clock> inNodes =
                asked.clock().filter(clock -> nodesPerMilli > 0).map(nodeClock::inPlaceOf);
        Limits limits = inNodes.map(asked::withClock).orElse(asked);
        board = position.copy();
        boolean plays = limits.mode() != Limits.Mode.INFINITE && limits.mateMoves() == 0;
        settings = plays ? current : current.atFullStrength();
        mayUseBook = limits.searchMoves().isEmpty() && settings.get(Options.OWN_BOOK);

        int overhead = nodesPerMilli > 0 ? 0 : settings.get(Options.MOVE_OVERHEAD);
        TimeBudget budget = TimeBudget.of(limits, overhead, settings.get(Options.PONDER));
        budgetMillis = budget.hardMillis();
        long levelNodes =
                settings.level().map(level -> level.nodesFor(position)).orElse(Limits.UNLIMITED);
        control =
                new SearchJob(limits.withNodes(Math.min(limits.nodes(), levelNodes)), budget, nanoClock, nodesPerMilli);
        if (inNodes.isPresent()) {
            nodeClock.charge(control);
        }
    }

    /** Finds the move, in the book or by a search. */
    Report answer(SearchResources resources, Announcer announcer, SearchListener listener) {
        OptionalInt fromBook = mayUseBook ? settings.bookMove(board) : OptionalInt.empty();
        if (fromBook.isPresent()) {
            Report report = Report.unsearched(Score.centipawns(0), List.of(fromBook.getAsInt()));
            listener.onReport(report);
            return report;
        }
        announcer.announceIfSlow(settings.evaluators());
        Searcher searcher = resources.searcherFor(resources.affordable(settings, budgetMillis));
        return searcher.search(board, control, settings.forSearch(), listener);
    }

    /** Gives any move that the search could have given, for when nothing else works. */
    Report guess() {
        List<Integer> move = Arrays.stream(control.limits().rootMoves(board))
                .limit(1)
                .boxed()
                .toList();
        return Report.unsearched(Score.centipawns(0), move);
    }
}
