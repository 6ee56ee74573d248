package kancil.search.tree;

import kancil.board.Move;
import kancil.search.order.History;
import kancil.search.table.Value;
import kancil.search.tuning.Tunable;

/** Searches a node's moves: the first in full, and the others only far enough to show that they are worse. */
final class MoveLoop {
    private static final Tunable DEEPER_MARGIN = Tunable.of("DeeperMargin", 40, 10, 150);
    private static final Tunable SHALLOWER_MARGIN = Tunable.of("ShallowerMargin", 6, 0, 30);
    private static final Tunable POLICY_DEPTH = Tunable.of("PolicyDepth", 5, 1, 12);

    private static final int DEEPER_MARGIN_PER_PLY = 2;
    private static final int LEAST_SETTLING_DEPTH = 3;
    private static final int GREATEST_SETTLING_DEPTH = 12;

    private final Tree tree;
    private final SearchStack stack;
    private final PvTable pv;
    private final History history;
    private final AlphaBeta alphaBeta;
    private final HistoryUpdates updates;

    MoveLoop(ThreadData data, AlphaBeta alphaBeta, HistoryUpdates updates) {
        tree = data.tree;
        stack = data.stack;
        pv = data.pv;
        history = data.history;
        this.alphaBeta = alphaBeta;
        this.updates = updates;
    }

    /** Returns the node's score, and leaves its best move in the frame. */
    int search(Frame node) {
        int extension = Extensions.withoutTest(node, tree.rootDepth);
        if (Extensions.deservesTest(node, tree.rootDepth)) {
            int bar = Extensions.bar(node);
            int others = searchOthers(node, bar);
            if (others >= bar && others >= node.beta && !node.isPv && !Value.isDecisive(others)) {
                // Multi-cut: the table move and another both beat beta.
                return others;
            }
            node.hasSingularMove = others < bar;
            extension = Extensions.afterTest(node, bar - others);
        }
        if (tree.isStopped()) {
            return Value.DRAW;
        }
        begin(node);
        for (int move = node.picker.next(tree.board); move != Move.NONE; move = node.picker.next(tree.board)) {
            if (move == node.excludedMove) {
                continue;
            }
            node.moveCount++;
            int moveHistory = history.of(tree.board, node.ply, move) + node.picker.promise();
            if (!MovePruning.skips(tree.board, node, move, moveHistory)) {
                int score = searchMove(node, move, moveHistory, move == node.ttMove ? extension : 0);
                if (tree.isStopped() || cutsOff(node, move, score)) {
                    break;
                }
            }
        }
        return node.moveCount > 0 ? tempered(node) : scoreWithoutMoves(node);
    }

    void begin(Frame node) {
        node.moveCount = 0;
        node.failedCount = 0;
        node.bestScore = -Value.INFINITE;
        node.bestMove = Move.NONE;
        node.picker.startAll(node.ttMove, node.killer);
        // Nearer the horizon, asking the policy costs more than its advice saves, and most so at a cut node.
        if (node.depth >= POLICY_DEPTH.get() - (node.isCutNode ? 0 : 1) && !node.inCheck) {
            node.picker.consultPolicy();
        }
    }

    /** Makes, searches and unmakes the move that {@code node.moveCount} already counts. */
    int searchMove(Frame node, int move, int moveHistory, int extension) {
        int ply = node.ply + 1;
        updates.beforeMove(node, move);
        tree.make(node.ply, move);
        node.moveDepth = node.depth - 1 + extension;
        node.moveDepth += tree.board.inCheck() ? Extensions.ofCheck(node, tree.rootDepth) : 0;
        int score = Value.INFINITE;
        if (node.moveCount > 1 && node.depth > 1) {
            score = searchReduced(node, move, moveHistory);
        } else if (node.moveCount > 1 || !node.isPv) {
            score = -alphaBeta.search(ply, node.moveDepth, -node.alpha - 1, -node.alpha, !node.isCutNode);
        }
        if (node.isPv && score > node.alpha) {
            pv.clear(ply);
            score = -alphaBeta.search(ply, node.moveDepth, -node.beta, -node.alpha, false);
        }
        tree.unmake();
        return score;
    }

    /** Records a move's score, and tells whether it ends the node. */
    boolean cutsOff(Frame node, int move, int score) {
        node.bestScore = Math.max(node.bestScore, score);
        if (score <= node.alpha) {
            node.rememberFailed(move);
            return false;
        }
        node.bestMove = move;
        if (node.isPv) {
            pv.extend(node.ply, move);
        }
        if (score >= node.beta) {
            node.cutoffs++;
            return true;
        }
        node.alpha = score;
        // Once one move has raised alpha, the rest are less likely to, and a shallower look at them will do.
        if (node.ply > 0
                && node.depth >= LEAST_SETTLING_DEPTH
                && node.depth <= GREATEST_SETTLING_DEPTH
                && !Value.isDecisive(score)) {
            node.depth--;
        }
        return false;
    }

    private int searchReduced(Frame node, int move, int moveHistory) {
        int fullDepth = node.moveDepth;
        int ply = node.ply + 1;
        int reduction = Reductions.of(node, stack.at(ply), move, moveHistory, tree.board.inCheck());
        int reducedDepth = Math.max(1, Math.min(fullDepth, fullDepth - reduction));
        // The child looks at the real frame, and the node may be a trial.
        stack.at(node.ply).reduction = fullDepth - reducedDepth;
        int score = -alphaBeta.search(ply, reducedDepth, -node.alpha - 1, -node.alpha, true);
        stack.at(node.ply).reduction = 0;
        if (score <= node.alpha || reducedDepth >= fullDepth) {
            return score;
        }
        // The move surprised us. By how much decides whether the second look is deeper or shallower than usual.
        int lead = score - node.bestScore;
        node.moveDepth = fullDepth
                + (lead > DEEPER_MARGIN.get() + DEEPER_MARGIN_PER_PLY * fullDepth
                        ? 1
                        : lead < SHALLOWER_MARGIN.get() ? -1 : 0);
        if (node.moveDepth > reducedDepth) {
            score = -alphaBeta.search(ply, node.moveDepth, -node.alpha - 1, -node.alpha, !node.isCutNode);
        }
        updates.fromResearch(node, score);
        return score;
    }

    private int searchOthers(Frame node, int bar) {
        Frame trial = stack.trialAt(node.ply);
        trial.openTrial(node, (node.depth - 1) / 2, bar, node.ttMove);
        return search(trial);
    }

    /** The shallower a cut-off, the less its margin over beta is trusted. */
    private static int tempered(Frame node) {
        boolean isGuess =
                node.bestScore > node.beta && !Value.isDecisive(node.bestScore) && !Value.isDecisive(node.beta);
        return isGuess ? (node.bestScore * node.depth + node.beta) / (node.depth + 1) : node.bestScore;
    }

    private int scoreWithoutMoves(Frame node) {
        if (node.excludedMove != Move.NONE) {
            return node.alpha;
        }
        return node.inCheck ? Value.matedIn(node.ply) : tree.drawValue(node.ply);
    }
}
