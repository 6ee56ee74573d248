package kancil.search;

import kancil.board.Move;

/** Searches a node's moves: the first in full, and the others only far enough to show that they are worse. */
final class MoveLoop {
    private static final Tunable DEEPER_MARGIN = Tunable.of("DeeperMargin", 45, 10, 150);
    private static final Tunable SHALLOWER_MARGIN = Tunable.of("ShallowerMargin", 8, 0, 30);

    private static final int DEEPER_MARGIN_PER_PLY = 2;
    private static final int LEAST_SETTLING_DEPTH = 3;
    private static final int GREATEST_SETTLING_DEPTH = 12;

    private final Tree tree;
    private final AlphaBeta alphaBeta;
    private final Learning learning;

    MoveLoop(Tree tree, AlphaBeta alphaBeta, Learning learning) {
        this.tree = tree;
        this.alphaBeta = alphaBeta;
        this.learning = learning;
    }

    /** Returns the node's score, and leaves its best move in the frame. */
    int search(Frame node) {
        int extension = Extensions.withoutTest(node, tree.rootDepth);
        if (Extensions.deservesTest(node, tree.rootDepth)) {
            int bar = Extensions.bar(node);
            int others = searchOthers(node, bar);
            if (others >= bar && others >= node.beta && !node.isPv && !Scores.isDecisive(others)) {
                // Multi-cut: the table move and another both beat beta.
                node.moveCount = 0;
                return others;
            }
            extension = Extensions.afterTest(node, bar - others);
        }
        begin(node);
        for (int move = node.picker.next(); move != Move.NONE; move = node.picker.next()) {
            if (move == node.excludedMove) {
                continue;
            }
            node.moveCount++;
            int history = learning.historyOf(node, move);
            if (!MovePruning.skips(tree.board, node, move, history)) {
                int score = searchMove(node, move, history, move == node.tableMove ? extension : 0);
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
        node.bestScore = -Scores.INFINITE;
        node.bestMove = Move.NONE;
        node.picker.startAll(node.tableMove, node.killer);
    }

    /** Makes, searches and unmakes the move that {@code node.moveCount} already counts. */
    int searchMove(Frame node, int move, int history, int extension) {
        int depth = node.depth - 1 + extension;
        int ply = node.ply + 1;
        tree.make(node.ply, move);
        int score = Scores.INFINITE;
        if (node.moveCount > 1 && node.depth > 1) {
            score = searchReduced(node, move, history, depth);
        } else if (node.moveCount > 1 || !node.isPv) {
            score = -alphaBeta.search(ply, depth, -node.alpha - 1, -node.alpha, !node.isCut);
        }
        if (node.isPv && score > node.alpha) {
            tree.variations.clear(ply);
            score = -alphaBeta.search(ply, depth, -node.beta, -node.alpha, false);
        }
        tree.board.unmake();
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
            tree.variations.extend(node.ply, move);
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
                && !Scores.isDecisive(score)) {
            node.depth--;
        }
        return false;
    }

    private int searchReduced(Frame node, int move, int history, int fullDepth) {
        int ply = node.ply + 1;
        int reduction = Reductions.of(node, tree.frame(ply), move, history, tree.board.inCheck());
        int reducedDepth = Math.max(1, Math.min(fullDepth, fullDepth - reduction));
        // The child looks at the real frame, and the node may be a trial.
        tree.frame(node.ply).reduction = fullDepth - reducedDepth;
        int score = -alphaBeta.search(ply, reducedDepth, -node.alpha - 1, -node.alpha, true);
        tree.frame(node.ply).reduction = 0;
        if (score <= node.alpha || reducedDepth >= fullDepth) {
            return score;
        }
        // The move surprised us. By how much decides whether the second look is deeper or shallower than usual.
        int lead = score - node.bestScore;
        int depth = fullDepth
                + (lead > DEEPER_MARGIN.get() + DEEPER_MARGIN_PER_PLY * fullDepth
                        ? 1
                        : lead < SHALLOWER_MARGIN.get() ? -1 : 0);
        if (depth > reducedDepth) {
            score = -alphaBeta.search(ply, depth, -node.alpha - 1, -node.alpha, !node.isCut);
        }
        learning.fromResearch(node, score);
        return score;
    }

    private int searchOthers(Frame node, int bar) {
        Frame trial = tree.trialFrame(node.ply);
        trial.openTrial(node, (node.depth - 1) / 2, bar, node.tableMove);
        return search(trial);
    }

    /** The shallower a cut-off, the less its margin over beta is trusted. */
    private static int tempered(Frame node) {
        boolean isGuess =
                node.bestScore > node.beta && !Scores.isDecisive(node.bestScore) && !Scores.isDecisive(node.beta);
        return isGuess ? (node.bestScore * node.depth + node.beta) / (node.depth + 1) : node.bestScore;
    }

    private static int scoreWithoutMoves(Frame node) {
        if (node.excludedMove != Move.NONE) {
            return node.alpha;
        }
        return node.inCheck ? Scores.matedIn(node.ply) : Scores.DRAW;
    }
}
