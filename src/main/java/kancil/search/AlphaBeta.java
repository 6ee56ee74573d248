package kancil.search;

import kancil.board.Draws;
import kancil.board.Move;

/** The principal variation search. {@link #search} is the outline of a node; each step has a name and a home. */
final class AlphaBeta {
    private static final int TABLEBASE_DEPTH_BONUS = 6;

    private final Tree tree;
    private final Quiescence quiescence;
    private final Learning learning;
    private final MoveLoop moveLoop;
    private final NodePruning pruning;

    AlphaBeta(Tree tree, Learning learning) {
        this.tree = tree;
        quiescence = new Quiescence(tree);
        this.learning = learning;
        moveLoop = new MoveLoop(tree, this, learning);
        pruning = new NodePruning(tree, this, quiescence, moveLoop);
    }

    /** Returns the score of the position on the tree's board, or a bound on it outside the window. */
    int search(int ply, int depth, int alpha, int beta, boolean expectsCut) {
        if (depth <= 0 || ply >= Scores.MAX_PLY) {
            return quiescence.search(ply, alpha, beta);
        }
        Frame node = open(ply, depth, alpha, beta, expectsCut);
        if (tree.isStopped() || tree.isDrawn(ply)) {
            return Scores.DRAW;
        }
        if (isWindowClosed(node)) {
            return node.alpha;
        }
        consultTable(node);
        if (isAnsweredByTable(node)) {
            learning.fromTableCutoff(node);
            return node.tableScore;
        }
        int known = tree.endings.probe(tree.board, ply);
        if (known != Scores.NONE) {
            return keepKnown(node, known);
        }
        assess(node);
        learning.fromStaticScore(node);
        int shortcut = pruning.shortcut(node);
        if (shortcut != Scores.NONE) {
            return shortcut;
        }
        return conclude(node, moveLoop.search(node));
    }

    /** Prepares the root's frame, with the move to try first. */
    Frame openRoot(int depth, int alpha, int beta, int firstMove) {
        Frame root = open(0, depth, alpha, beta, false);
        consultTable(root);
        assess(root);
        root.tableMove = firstMove;
        return root;
    }

    MoveLoop moveLoop() {
        return moveLoop;
    }

    /** Learns from a finished node and stores it. */
    int conclude(Frame node, int score) {
        // A node that searched no move was ended by the rules or by a guess, and neither is worth keeping.
        if (tree.isStopped() || node.moveCount == 0) {
            return score;
        }
        int bound = score >= node.beta ? Entry.LOWER : node.bestMove == Move.NONE ? Entry.UPPER : Entry.EXACT;
        learning.fromResult(node, score, bound);
        int stored = Scores.toTable(score, node.ply);
        tree.store(Entry.of(node.bestMove, stored, node.rawEvaluation, node.depth, bound, node.wasPv));
        return score;
    }

    private Frame open(int ply, int depth, int alpha, int beta, boolean expectsCut) {
        Frame node = tree.frame(ply);
        node.open(Math.min(depth, Limits.MAX_DEPTH), alpha, beta, expectsCut);
        if (node.isPv) {
            tree.enterPv(ply);
        }
        tree.frame(ply + 1).killer = Move.NONE;
        tree.frame(ply + 2).cutoffs = 0;
        return node;
    }

    /** Narrows the window by what is certain: a draw that the mover can force, and the quickest mates possible. */
    private boolean isWindowClosed(Frame node) {
        if (node.alpha < Scores.DRAW && Draws.canRepeat(tree.board, node.ply)) {
            node.alpha = Scores.DRAW;
        }
        // On the principal variation alpha stays low, so that a mate's line reaches the mate.
        if (!node.isPv) {
            node.alpha = Math.max(node.alpha, Scores.matedIn(node.ply));
        }
        return node.alpha >= Math.min(node.beta, Scores.mateIn(node.ply + 1));
    }

    private void consultTable(Frame node) {
        long entry = tree.probe();
        node.entry = entry;
        node.tableMove = tree.legalMoveOf(entry);
        node.tableScore = Entry.score(entry, node.ply);
        node.wasPv = node.isPv || Entry.wasPv(entry);
    }

    private boolean isAnsweredByTable(Frame node) {
        return !node.isPv
                && Entry.depth(node.entry) >= node.depth
                && Entry.decides(node.entry, node.tableScore, node.beta);
    }

    /** The table is much quicker to ask than a tablebase. The result holds at any depth, but must be able to age out. */
    private int keepKnown(Frame node, int score) {
        int depth = Math.min(Limits.MAX_DEPTH, node.depth + TABLEBASE_DEPTH_BONUS);
        tree.store(Entry.of(Move.NONE, Scores.toTable(score, node.ply), Scores.NONE, depth, Entry.EXACT, node.wasPv));
        return score;
    }

    /** Fills in the static score, and whether it is better than at the mover's last turn. */
    private void assess(Frame node) {
        node.inCheck = tree.board.inCheck();
        if (node.inCheck) {
            node.rawEvaluation = Scores.NONE;
            node.staticScore = Scores.NONE;
            node.estimate = Scores.NONE;
            node.isImproving = false;
            node.uncertainty = 0;
            return;
        }
        node.rawEvaluation = tree.rawEvaluation(node.entry);
        if (node.entry == Entry.MISSING) {
            tree.store(Entry.ofEvaluation(node.rawEvaluation, node.wasPv));
        }
        int correction = tree.corrections.of(tree.board);
        node.staticScore = tree.corrected(node.rawEvaluation, correction);
        node.uncertainty = Math.abs(correction);
        node.estimate =
                Entry.decides(node.entry, node.tableScore, node.staticScore) ? node.tableScore : node.staticScore;
        int earlier = tree.frame(node.ply - 2).staticScore;
        node.isImproving = node.staticScore > (earlier == Scores.NONE ? tree.frame(node.ply - 4).staticScore : earlier);
    }
}
