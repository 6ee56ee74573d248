package kancil.search.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kancil.board.Board;
import kancil.eval.Evaluator;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.mate.MateSolver;
import kancil.search.table.TranspositionTable;
import kancil.search.table.Value;
import kancil.search.tree.NodeCounter;
import kancil.search.tree.RootMove;
import kancil.search.tree.SearchSettings;
import kancil.search.tree.TablebaseProbes;
import kancil.search.tree.ThreadData;
import org.jspecify.annotations.Nullable;

/** One thread's iterative deepening. Each iteration leaves the table and histories that make the next one cheap. */
final class Worker {
    private static final Comparator<RootMove> BY_SCORE = Comparator.<RootMove>comparingInt(root -> -root.rank())
            .thenComparingInt(root -> -root.finding().value());

    private final ThreadData data;
    private final NodeCounter counter;
    private final RootSearch rootSearch;
    private final List<RootMove> moves = new ArrayList<>();

    private Lines lines = new Lines(Board.standard());
    private Optional<MateHunt> mates = Optional.empty();
    private @Nullable MateSolver solver;
    private int lineCount;
    private int completedDepth;
    private SavedAnalysis saved = SavedAnalysis.NONE;

    /** Whether any legal move may be chosen, so that what is known of the position holds for this search. */
    private boolean isFree;

    private Results results = new Results(moves, 0);

    Worker(TranspositionTable table, Evaluator evaluator, int thread) {
        data = new ThreadData(table, evaluator);
        counter = data.counter();
        rootSearch = new RootSearch(data, thread);
    }

    void prepare(Board position, List<RootMove> rootMoves, SearchSettings settings) {
        lines = new Lines(position.copy());
        data.start(position.copy(), settings);

        moves.clear();
        moves.addAll(rootMoves);
        lineCount = Math.min(settings.lines(), moves.size());
        completedDepth = 0;
        saved = SavedAnalysis.NONE;
        isFree = candidatesFor(0).size() == position.legalMoves().length;
        mates = Optional.empty();
        results = new Results(moves, lineCount);
    }

    /** Has this thread run the mate solver in the search that is prepared. */
    void huntMates(Board position, Limits limits) {
        if (isFree) {
            solver = solver == null ? new MateSolver(data) : solver;
            mates = Optional.of(new MateHunt(solver, counter, position.copy(), limits));
        }
    }

    /** Has the search that is prepared skip the iterations whose results the table already holds. */
    void resume(Board position) {
        saved = SavedAnalysis.of(data.tt(), position);
    }

    void deepen(int lastDepth, IterationObserver observer) {
        if (lineCount == 1 && isFree && saved.depth() <= lastDepth) {
            saved.line().ifPresent(line -> adopt(line, observer));
        }
        while (completedDepth < lastDepth && !counter.isStopped()) {
            // One quick iteration comes first in any case, so that there is a move whenever the search is stopped.
            int depth = completedDepth == 0 ? 1 : Math.max(completedDepth + 1, Math.min(lastDepth, saved.depth()));
            for (int line = 0; line < lineCount && !counter.isStopped(); line++) {
                rootSearch.search(candidatesFor(line), depth, observer);
            }
            if (!counter.isStopped()) {
                complete(depth, observer);
            }
            if (!counter.isStopped() && depth < lastDepth) {
                mates.ifPresent(hunt -> adoptMates(hunt, observer));
            }
        }
        counter.publish();
    }

    /** Returns the lines as they stand after a pass that missed its window. */
    List<Line> currentLines() {
        return lines.of(results.duringIteration());
    }

    List<Line> completedLines() {
        return lines.of(results.completed());
    }

    /** Returns the lines to play by. */
    List<Line> finalLines() {
        return lines.of(results.last());
    }

    /** Returns this thread's vote, unless it has no finished iteration or has lost faith in its move. */
    Optional<ThreadVote.Ballot> ballot(int thread) {
        Results.Claim claim = results.last().get(0);
        RootMove.Finding found = claim.finding();
        boolean doubts =
                found.bound() == Line.Bound.UPPER || claim.move().finding().bound() == Line.Bound.UPPER;
        return completedDepth > 0 && (found.isMate() || !doubts)
                ? Optional.of(new ThreadVote.Ballot(
                        thread, claim.move().move(), found.value(), found.isExact(), completedDepth))
                : Optional.empty();
    }

    RootMove best() {
        return moves.get(0);
    }

    int rootMoveCount() {
        return moves.size();
    }

    int completedDepth() {
        return completedDepth;
    }

    NodeCounter counter() {
        return counter;
    }

    TablebaseProbes tablebases() {
        return data.tablebases();
    }

    void clear() {
        data.clear();
        if (solver != null) {
            solver.clear();
        }
    }

    private void complete(int depth, IterationObserver observer) {
        moves.subList(0, lineCount).sort(BY_SCORE);
        completedDepth = depth;
        results.complete(depth);
        counter.publish();
        observer.onIteration(depth);
        counter.check();
    }

    private void adoptMates(MateHunt hunt, IterationObserver observer) {
        List<Integer> line = hunt.work(results.completed().get(0).finding());
        boolean wins = line.size() % 2 == 1;
        // A loss is every move's, but the solver has the line of only one.
        if (wins || (!line.isEmpty() && lineCount == 1)) {
            int value = wins ? Value.mateIn(line.size()) : Value.matedIn(line.size());
            adopt(new RootMove.Finding(value, Line.Bound.EXACT, completedDepth, line.size(), line), observer);
        }
    }

    /** Makes a line from outside the tree search the best one. */
    private void adopt(RootMove.Finding line, IterationObserver observer) {
        moves.sort(Comparator.comparing(root -> root.move() != line.pv().get(0)));
        best().adopt(line);
        complete(line.depth(), observer);
    }

    /** Returns the moves that compete for a line: those not in a better one, of the best rank that is left. */
    private List<RootMove> candidatesFor(int line) {
        int end = line + 1;
        while (end < moves.size() && moves.get(end).rank() == moves.get(line).rank()) {
            end++;
        }
        return moves.subList(line, end);
    }
}
