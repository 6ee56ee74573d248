package kancil.search.tree;

import java.util.Comparator;
import java.util.List;
import kancil.board.Move;
import kancil.search.Line;
import kancil.search.order.History;
import kancil.search.table.Value;
import kancil.search.tree.RootMove.Finding;

/** The node at the root. It searches only the moves that it is given, and records what it finds about each. */
public final class RootNode {
    private static final Comparator<RootMove> BEST_FIRST = Comparator.comparingInt(root -> -root.standing);

    /** Hears of each move before it is searched. */
    @FunctionalInterface
    public interface Observer {
        void onMove(int depth, int move, int number);
    }

    private final Tree tree;
    private final PvTable pv;
    private final History history;
    private final AlphaBeta alphaBeta;

    public RootNode(ThreadData data) {
        tree = data.tree;
        pv = data.pv;
        history = data.history;
        alphaBeta = new AlphaBeta(data);
    }

    /** Starts the search for one line of an iteration. */
    public void startLine(int iterationDepth) {
        tree.rootDepth = iterationDepth;
        pv.selectiveDepth = 0;
    }

    /** Makes one pass over the candidates, sorts them best first, and returns the best one's value or a bound on it. */
    public int search(List<RootMove> candidates, int depth, int alpha, int beta, Observer observer) {
        Frame root = alphaBeta.openRoot(depth, alpha, beta, candidates.get(0).move());
        searchMoves(root, candidates, observer);
        candidates.sort(BEST_FIRST);
        // The best of only some moves is not the position's value, and must not be kept as that.
        boolean isComplete = candidates.size() == tree.legalMoveCount();
        // A pass that spared some plies still stands for its iteration, from which a saved analysis goes on.
        root.depth = root.bestScore < beta ? tree.rootDepth : root.depth;
        return isComplete ? alphaBeta.conclude(root, root.bestScore) : root.bestScore;
    }

    private void searchMoves(Frame root, List<RootMove> candidates, Observer observer) {
        MoveLoop loop = alphaBeta.moveLoop();
        candidates.forEach(candidate -> candidate.standing = -Value.INFINITE);
        loop.begin(root);
        for (int move = root.picker.next(tree.board); move != Move.NONE; move = root.picker.next(tree.board)) {
            int index = indexOf(candidates, move);
            if (index < 0) {
                continue;
            }
            observer.onMove(tree.rootDepth, move, ++root.moveCount);
            long nodesBefore = tree.counter.nodes();
            int score = loop.searchMove(root, move, history.of(tree.board, 0, move), 0);
            candidates.get(index).nodes += tree.counter.nodes() - nodesBefore;
            if (tree.isStopped() || loop.cutsOff(root, move, record(candidates.get(index), root, score))) {
                return;
            }
        }
    }

    /** Keeps what a pass has found about a move, and returns its score. A mate gives way only to a quicker one. */
    private int record(RootMove candidate, Frame root, int score) {
        Finding mate = candidate.mate;
        boolean keepsMate = mate != null && score <= mate.value();
        int value = mate != null && keepsMate ? mate.value() : score;
        candidate.isLost |= Value.isLoss(value) && value < root.beta;
        if (root.moveCount == 1 || value > root.alpha) {
            candidate.record(value);
            candidate.finding =
                    mate != null && keepsMate ? mate.atDepth(tree.rootDepth) : findingFor(candidate, root, value);
            candidate.mate = candidate.finding.isMate() && value > 0 ? candidate.finding : mate;
        }
        return value;
    }

    private Finding findingFor(RootMove candidate, Frame root, int score) {
        if (score <= root.alpha) {
            return new Finding(score, Line.Bound.UPPER, tree.rootDepth, pv.selectiveDepth, candidate.finding.pv());
        }
        pv.extend(0, candidate.move());
        Line.Bound bound = score >= root.beta ? Line.Bound.LOWER : Line.Bound.EXACT;
        return new Finding(score, bound, tree.rootDepth, pv.selectiveDepth, pv.fromRoot());
    }

    private static int indexOf(List<RootMove> candidates, int move) {
        int index = candidates.size() - 1;
        while (index >= 0 && candidates.get(index).move() != move) {
            index--;
        }
        return index;
    }
}
