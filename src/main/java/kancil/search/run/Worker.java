package kancil.search.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kancil.board.Board;
import kancil.eval.Evaluator;
import kancil.search.Line;
import kancil.search.table.TranspositionTable;
import kancil.search.table.Value;
import kancil.search.tree.NodeCounter;
import kancil.search.tree.RootMove;
import kancil.search.tree.SearchSettings;
import kancil.search.tree.TablebaseProbes;
import kancil.search.tree.ThreadData;

/** One thread's iterative deepening. Each iteration leaves the table and histories that make the next one cheap. */
final class Worker {
    private static final Comparator<RootMove> BY_SCORE = Comparator.<RootMove>comparingInt(root -> -root.rank())
            .thenComparingInt(root -> -root.finding().value());

    private final ThreadData data;
    private final NodeCounter counter;
    private final RootSearch rootSearch;
    private final List<RootMove> moves = new ArrayList<>();

    private Lines lines = new Lines(Board.standard());
    private int lineCount;
    private int completedDepth;
    private List<Line> completedLines = List.of();

    Worker(TranspositionTable table, Evaluator evaluator) {
        data = new ThreadData(table, evaluator);
        counter = data.counter();
        rootSearch = new RootSearch(data);
    }

    void prepare(Board position, List<RootMove> rootMoves, SearchSettings settings) {
        lines = new Lines(position.copy());
        data.start(position.copy(), settings);

        moves.clear();
        moves.addAll(rootMoves);
        lineCount = Math.min(settings.lines(), moves.size());
        completedDepth = 0;
        completedLines = List.of();
    }

    void deepen(int lastDepth, IterationObserver observer) {
        for (int depth = 1; depth <= lastDepth && !counter.isStopped(); depth++) {
            for (int line = 0; line < lineCount && !counter.isStopped(); line++) {
                rootSearch.search(candidatesFor(line), depth, observer);
            }
            if (!counter.isStopped()) {
                moves.subList(0, lineCount).sort(BY_SCORE);
                completedDepth = depth;
                completedLines = currentLines();
                counter.publish();
                observer.onIteration(depth);
                counter.check();
            }
        }
        counter.publish();
    }

    /** Returns the lines as they stand, which in the middle of an iteration may be bounds. */
    List<Line> currentLines() {
        return moves.subList(0, lineCount).stream()
                .map(move -> lines.of(move, move.finding()))
                .toList();
    }

    /** Returns the lines to play by. An unfinished iteration counts only where it has found something better. */
    List<Line> finalLines() {
        if (completedLines.isEmpty()) {
            return moves.subList(0, lineCount).stream()
                    .filter(move -> move.finding().value() != Value.NONE || move == best())
                    .map(lines::tentative)
                    .toList();
        }
        RootMove best = best();
        Line settled = completedLines.get(0);
        boolean alreadyMates = settled.score().isMate() && settled.score().value() > 0;
        if (lineCount > 1
                || (best.finding().bound() != Line.Bound.EXACT
                        && (alreadyMates || settled.moves().get(0) == best.move()))) {
            return completedLines;
        }
        return List.of(lines.tentative(best));
    }

    /** Returns this thread's vote, unless it has no finished iteration or has lost faith in its move. */
    Optional<ThreadVote.Ballot> ballot(int thread) {
        RootMove.Finding found = best().finding();
        return completedDepth > 0 && found.bound() != Line.Bound.UPPER
                ? Optional.of(new ThreadVote.Ballot(thread, best().move(), found.value(), completedDepth))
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
