package kancil.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kancil.board.Board;
import kancil.eval.Evaluator;

/** One thread's iterative deepening. Each iteration leaves the table and histories that make the next one cheap. */
final class Worker {
    private static final Comparator<RootMove> BY_SCORE =
            Comparator.<RootMove>comparingInt(root -> -root.rank).thenComparingInt(root -> -root.score);

    /** Follows a worker, and decides how far it goes. */
    interface Supervisor extends RootSearch.Observer {
        /** Called when every line has been searched to this depth. */
        void onIteration(int depth);
    }

    /** For the helper threads, which only fill the table until they are halted. */
    static final Supervisor UNSUPERVISED = new Supervisor() {
        @Override
        public void onMove(int depth, int move, int number) {}

        @Override
        public void onWindowMissed() {}

        @Override
        public void onIteration(int depth) {}
    };

    private final Tree tree;
    private final RootSearch rootSearch;
    private final List<RootMove> moves = new ArrayList<>();

    /** Never searched on, so that lines can be replayed at any moment. */
    private Board root = Board.standard();

    private int lineCount;
    private int completedDepth;
    private List<Line> completedLines = List.of();

    Worker(TranspositionTable table, Evaluator evaluator) {
        tree = new Tree(table, evaluator);
        rootSearch = new RootSearch(tree);
    }

    void prepare(Board position, List<RootMove> rootMoves, SearchSettings settings) {
        root = position.copy();
        tree.plant(position.copy(), settings);

        moves.clear();
        moves.addAll(rootMoves);
        lineCount = Math.min(settings.lines(), moves.size());
        completedDepth = 0;
        completedLines = List.of();
    }

    void deepen(int lastDepth, Supervisor supervisor) {
        for (int depth = 1; depth <= lastDepth && !tree.isStopped(); depth++) {
            tree.rootDepth = depth;
            for (int line = 0; line < lineCount && !tree.isStopped(); line++) {
                tree.selectiveDepth = 0;
                rootSearch.search(candidatesFor(line), depth, supervisor);
            }
            if (!tree.isStopped()) {
                moves.subList(0, lineCount).sort(BY_SCORE);
                completedDepth = depth;
                completedLines = currentLines();
                tree.counter.endGrace();
                tree.counter.publish();
                supervisor.onIteration(depth);
                tree.counter.check();
            }
        }
        tree.counter.publish();
    }

    /** Returns the lines as they stand, which in the middle of an iteration may be bounds. */
    List<Line> currentLines() {
        return moves.subList(0, lineCount).stream().map(move -> move.line(root)).toList();
    }

    /** Returns the lines to play by. An unfinished iteration counts only where it has found something better. */
    List<Line> finalLines() {
        if (completedLines.isEmpty()) {
            return moves.subList(0, lineCount).stream()
                    .filter(move -> move.score != Scores.NONE || move == best())
                    .map(move -> move.tentativeLine(root))
                    .toList();
        }
        RootMove best = best();
        Line settled = completedLines.get(0);
        boolean alreadyMates = settled.score().isMate() && settled.score().value() > 0;
        if (lineCount > 1
                || (best.bound != Line.Bound.EXACT
                        && (alreadyMates || settled.moves().get(0) == best.move))) {
            return completedLines;
        }
        return List.of(best.tentativeLine(root));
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
        return tree.counter;
    }

    Endings endings() {
        return tree.endings;
    }

    void forget() {
        tree.forget();
    }

    /** Returns the moves that compete for a line: those not in a better one, of the best rank that is left. */
    private List<RootMove> candidatesFor(int line) {
        int end = line + 1;
        while (end < moves.size() && moves.get(end).rank == moves.get(line).rank) {
            end++;
        }
        return moves.subList(line, end);
    }
}
