package kancil.search.tree;

import java.util.List;
import kancil.board.Draws;
import kancil.board.Move;
import kancil.eval.Evaluator;
import kancil.search.Limits;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;
import kancil.search.tuning.Tunable;

/** The principal variation search. {@link #search} is the outline of a node; each step has a name and a home. */
public final class AlphaBeta {
    private static final int TABLEBASE_DEPTH_BONUS = 6;
    private static final int DOUBTED_DEPTH = 2;
    private static final int SCORE_PER_UNCERTAINTY = 16;
    private static final int LARGEST_SCORE_UNCERTAINTY = 24;

    private final Tree tree;
    private final SearchStack stack;
    private final PvTable pv;
    private final TtAccess tt;
    private final StaticEvaluation evaluation;
    private final TablebaseProbes tablebases;
    private final MateTableProbes mateTables;
    private final Quiescence quiescence;
    private final HistoryUpdates updates;
    private final MoveLoop moveLoop;
    private final NodePruning pruning;

    AlphaBeta(ThreadData data) {
        tree = data.tree;
        stack = data.stack;
        pv = data.pv;
        tt = data.tt;
        evaluation = data.evaluation;
        tablebases = data.tablebases;
        mateTables = data.mateTables;
        quiescence = new Quiescence(data);
        updates = new HistoryUpdates(data);
        moveLoop = new MoveLoop(data, this, updates);
        pruning = new NodePruning(data, this, quiescence, moveLoop);
    }

    /** Returns the tunable numbers of all the steps. */
    public static List<Tunable> tunables() {
        return Tunable.declaredIn(
                NodePruning.class,
                MoveLoop.class,
                Extensions.class,
                MovePruning.class,
                Reductions.class,
                Quiescence.class,
                HistoryUpdates.class);
    }

    /** Returns the score of the position on the tree's board, or a bound on it outside the window. */
    int search(int ply, int depth, int alpha, int beta, boolean expectsCut) {
        if (ply >= Value.MAX_PLY || (depth <= 0 && !followsMate(alpha, beta))) {
            return quiescence.search(ply, alpha, beta);
        }
        Frame node = open(ply, Math.max(1, depth), alpha, beta, expectsCut);
        if (tree.isStopped() || tree.isDrawn(ply)) {
            return tree.drawValue(ply);
        }
        if (isWindowClosed(node)) {
            return node.alpha;
        }
        int mate = mateTables.probe(ply, node.isPv);
        if (mate != Value.NONE) {
            return mate;
        }
        consultTable(node);
        if (isAnsweredByTable(node)) {
            updates.fromTableCutoff(node);
            return node.ttScore;
        }
        int known = tablebases.probe(tree.board, ply, node.depth);
        if (known != Value.NONE) {
            return keepKnown(node, known);
        }
        assess(node);
        updates.fromStaticScore(node);
        int shortcut = pruning.shortcut(node);
        if (shortcut != Value.NONE) {
            return shortcut;
        }
        return conclude(node, moveLoop.search(node));
    }

    /** Prepares the root's frame, with the move to try first. */
    Frame openRoot(int depth, int alpha, int beta, int firstMove) {
        Frame root = open(0, depth, alpha, beta, false);
        consultTable(root);
        assess(root);
        root.ttMove = firstMove;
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
        int bound = score >= node.beta ? TtEntry.LOWER : node.bestMove == Move.NONE ? TtEntry.UPPER : TtEntry.EXACT;
        updates.fromResult(node, score, bound);
        int stored = Value.toTable(score, node.ply);
        tt.store(tree.board, TtEntry.of(node.bestMove, stored, node.rawEvaluation, node.depth, bound, node.ttPv));
        return score;
    }

    /** A principal variation goes on past the horizon along a known mate, so that it keeps the score and ends in it. */
    private boolean followsMate(int alpha, int beta) {
        return beta - alpha > 1 && TtEntry.provesMate(tt.probe(tree.board));
    }

    private Frame open(int ply, int depth, int alpha, int beta, boolean expectsCut) {
        Frame node = stack.at(ply);
        tt.prefetch(tree.board);
        node.correction = evaluation.corrections.of(tree.board);
        node.open(Math.min(depth, Limits.MAX_DEPTH), alpha, beta, expectsCut);
        if (node.isPv) {
            pv.enter(ply);
        }
        stack.at(ply + 1).killer = Move.NONE;
        stack.at(ply + 2).cutoffs = 0;
        return node;
    }

    /** Narrows the window by what is certain: a draw that the mover can force, and the quickest mates possible. */
    private boolean isWindowClosed(Frame node) {
        if (node.alpha < tree.drawValue(node.ply) && Draws.canRepeat(tree.board, node.ply)) {
            node.alpha = tree.drawValue(node.ply);
        }
        // On the principal variation alpha stays low, so that a mate's line reaches the mate.
        if (!node.isPv) {
            node.alpha = Math.max(node.alpha, Value.matedIn(node.ply));
        }
        return node.alpha >= Math.min(node.beta, Value.mateIn(node.ply + 1));
    }

    private void consultTable(Frame node) {
        long entry = tt.probe(tree.board);
        node.ttEntry = entry;
        node.ttMove = TtAccess.legalMove(tree.board, entry);
        node.ttScore = TtEntry.score(entry, node.ply);
        node.ttPv = node.isPv || TtEntry.ttPv(entry);
    }

    private boolean isAnsweredByTable(Frame node) {
        if (node.isPv || !TtEntry.decides(node.ttEntry, node.ttScore, node.beta)) {
            return false;
        }
        // That there is no quicker mate is an opinion like any other, but that there is this one is a fact.
        boolean isProven = TtEntry.provesMate(node.ttEntry) && (node.ttScore >= node.beta) == (node.ttScore > 0);
        // Near the horizon, a result that goes against the node's kind is cheap to check.
        boolean isPlausible = node.isCutNode == (node.ttScore >= node.beta) || node.depth > DOUBTED_DEPTH;
        // A fail-high is the cheaper to search again, so it needs a ply more.
        int neededDepth = node.depth + (node.ttScore >= node.beta ? 1 : 0);
        return isProven || (isPlausible && TtEntry.depth(node.ttEntry) >= neededDepth);
    }

    /** The table is much quicker to ask than a tablebase. The result holds at any depth, but must be able to age out. */
    private int keepKnown(Frame node, int score) {
        int depth = Math.min(Limits.MAX_DEPTH, node.depth + TABLEBASE_DEPTH_BONUS);
        tt.store(
                tree.board,
                TtEntry.of(Move.NONE, Value.toTable(score, node.ply), Value.NONE, depth, TtEntry.EXACT, node.ttPv));
        return score;
    }

    /** Fills in the static score, and whether it is better than at the mover's last turn. */
    private void assess(Frame node) {
        node.inCheck = tree.board.inCheck();
        if (node.inCheck) {
            node.rawEvaluation = Value.NONE;
            node.staticScore = Value.NONE;
            node.estimate = Value.NONE;
            node.isImproving = false;
            node.uncertainty = 0;
            return;
        }
        node.rawEvaluation = evaluation.raw(tree.board, node.ttEntry);
        if (node.ttEntry == TtEntry.MISSING) {
            tt.store(tree.board, TtEntry.ofEvaluation(node.rawEvaluation, node.ttPv));
        }
        node.staticScore = StaticEvaluation.corrected(tree.board, node.rawEvaluation, node.correction);
        node.uncertainty = Math.abs(node.correction)
                + Math.min(LARGEST_SCORE_UNCERTAINTY, Math.abs(node.staticScore) / SCORE_PER_UNCERTAINTY);
        // In a fortress every line leads round in a circle, in which a wrong score from the table would feed on itself.
        boolean tableKnowsBetter = node.rawEvaluation != Evaluator.KNOWN_DRAW
                && TtEntry.decides(node.ttEntry, node.ttScore, node.staticScore);
        node.estimate = tableKnowsBetter ? node.ttScore : node.staticScore;
        int earlier = stack.at(node.ply - 2).staticScore;
        node.isImproving = node.staticScore > (earlier == Value.NONE ? stack.at(node.ply - 4).staticScore : earlier);
    }
}
