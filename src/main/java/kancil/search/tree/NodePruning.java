package kancil.search.tree;

import kancil.board.Board;
import kancil.board.Move;
import kancil.board.StaticExchange;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;
import kancil.search.tuning.Tunable;

/** Ways to answer a node, or to shorten it, before its moves are searched. */
final class NodePruning {
    private static final Tunable REVERSE_FUTILITY_DEPTH = Tunable.of("ReverseFutilityDepth", 9, 4, 14);
    private static final Tunable REVERSE_FUTILITY_MARGIN = Tunable.of("ReverseFutilityMargin", 35, 10, 150);
    private static final Tunable REVERSE_FUTILITY_GROWTH = Tunable.of("ReverseFutilityGrowth", 6, 0, 12);
    private static final Tunable REVERSE_FUTILITY_IMPROVING = Tunable.of("ReverseFutilityImproving", 35, 0, 150);
    private static final Tunable RAZOR_DEPTH = Tunable.of("RazorDepth", 4, 0, 8);
    private static final Tunable RAZOR_MARGIN = Tunable.of("RazorMargin", 200, 100, 600);
    private static final Tunable NULL_MOVE_REDUCTION = Tunable.of("NullMoveReduction", 5, 2, 6);
    private static final Tunable NULL_MOVE_DEPTH_STEP = Tunable.of("NullMoveDepthStep", 4, 2, 6);
    private static final Tunable NULL_MOVE_SCORE_STEP = Tunable.of("NullMoveScoreStep", 105, 80, 400);
    private static final Tunable NULL_MOVE_MARGIN = Tunable.of("NullMoveMargin", 110, 0, 300);
    private static final Tunable NULL_MOVE_MARGIN_PER_PLY = Tunable.of("NullMoveMarginPerPly", 10, 0, 40);
    private static final Tunable NULL_MOVE_IMPROVING = Tunable.of("NullMoveImproving", 36, 0, 100);
    private static final Tunable PROBCUT_MARGIN = Tunable.of("ProbCutMargin", 120, 50, 400);
    private static final Tunable HINDSIGHT_MARGIN = Tunable.of("HindsightMargin", 80, 30, 300);

    private static final int UNCERTAINTY_PERCENT = 75;
    private static final int ALL_NODE_RELIEF = 15;
    private static final int HUNTED_FUTILITY_DEPTH = 3;
    private static final int NULL_MOVE_DEPTH = 2;
    private static final int NULL_MOVE_SCORE_STEPS = 4;
    private static final int VERIFICATION_DEPTH = 14;
    private static final int VERIFIED_PERCENT = 75;
    private static final int PROBCUT_DEPTH = 4;
    private static final int PROBCUT_REDUCTION = 4;
    private static final int UNKNOWN_NODE_DEPTH = 4;
    private static final int STALE_PLIES = 4;
    private static final int HEAVY_REDUCTION = 3;

    private final Tree tree;
    private final SearchStack stack;
    private final TtAccess tt;
    private final AlphaBeta alphaBeta;
    private final Quiescence quiescence;
    private final MoveLoop moveLoop;

    /** While a null move is being verified, no other is tried before this ply. */
    private int firstNullMovePly;

    NodePruning(ThreadData data, AlphaBeta alphaBeta, Quiescence quiescence, MoveLoop moveLoop) {
        tree = data.tree;
        stack = data.stack;
        tt = data.tt;
        this.alphaBeta = alphaBeta;
        this.quiescence = quiescence;
        this.moveLoop = moveLoop;
    }

    /** Returns a score that spares the move loop, or {@link Value#NONE}. May change the node's depth. */
    int shortcut(Frame node) {
        int score = Value.NONE;
        if (!node.isPv && !node.inCheck && !Value.isDecisive(node.beta)) {
            reviseReduction(node);
            if (isFarAboveBeta(node)) {
                return (node.estimate + node.beta) / 2;
            }
            score = razor(node);
            score = score == Value.NONE ? nullMove(node) : score;
            score = score == Value.NONE ? probCut(node) : score;
        }
        // Having failed to prove it by passing, a side that stands above beta still deserves the benefit of the doubt.
        node.isImproving |= !node.inCheck && node.staticScore >= node.beta;
        reduceUnknownNode(node);
        return score;
    }

    /** Hindsight: the parent reduced this move unseen, and the static score now shows whether it was right to. */
    private void reviseReduction(Frame node) {
        Frame parent = stack.at(node.ply - 1);
        if (parent.reduction > 0 && !parent.inCheck) {
            int moverLost = node.staticScore + parent.staticScore;
            if (parent.reduction >= HEAVY_REDUCTION && moverLost <= 0) {
                node.depth++;
            } else if (node.depth > 1 && moverLost > HINDSIGHT_MARGIN.get()) {
                node.depth--;
            }
        }
    }

    /** Reverse futility: a few plies are unlikely to lose so large a lead. A former principal variation is spared. */
    private static boolean isFarAboveBeta(Frame node) {
        int margin = (REVERSE_FUTILITY_MARGIN.get() + REVERSE_FUTILITY_GROWTH.get() * node.depth) * node.depth
                - (node.isImproving ? REVERSE_FUTILITY_IMPROVING.get() : 0)
                - (node.isCutNode ? 0 : ALL_NODE_RELIEF)
                + node.uncertainty * UNCERTAINTY_PERCENT / 100;
        return node.depth <= (node.isHunted() ? HUNTED_FUTILITY_DEPTH : REVERSE_FUTILITY_DEPTH.get())
                && !node.ttPv
                && node.estimate - margin >= node.beta
                && !Value.isDecisive(node.estimate);
    }

    /** Razoring: far below alpha, only a capture could help, and quiescence tries those. */
    private int razor(Frame node) {
        if (node.depth > RAZOR_DEPTH.get()
                || node.isDecided()
                || node.estimate + RAZOR_MARGIN.get() * node.depth > node.alpha) {
            return Value.NONE;
        }
        int score = quiescence.search(node.ply, node.alpha, node.beta);
        return score <= node.alpha ? score : Value.NONE;
    }

    /** Null move: if passing still holds beta, some move will too. Zugzwang is the exception, and many mates need it. */
    private int nullMove(Frame node) {
        if (!mayPass(node)) {
            return Value.NONE;
        }
        int depth = node.depth
                - NULL_MOVE_REDUCTION.get()
                - node.depth / NULL_MOVE_DEPTH_STEP.get()
                - Math.min(NULL_MOVE_SCORE_STEPS, (node.estimate - node.beta) / NULL_MOVE_SCORE_STEP.get());
        tree.makeNull(node.ply);
        int score = -alphaBeta.search(node.ply + 1, depth, -node.beta, -node.alpha, false);
        tree.unmake();
        node.passFailed = score < node.beta;
        if (node.passFailed || (node.depth >= VERIFICATION_DEPTH && !isVerified(node, depth))) {
            return Value.NONE;
        }
        return Value.isWin(score) ? node.beta : (score + node.beta) / 2;
    }

    private boolean mayPass(Frame node) {
        Board board = tree.board;
        int margin = NULL_MOVE_MARGIN.get()
                - NULL_MOVE_MARGIN_PER_PLY.get() * node.depth
                - (node.isImproving ? NULL_MOVE_IMPROVING.get() : 0);
        return node.isCutNode
                && node.depth >= NULL_MOVE_DEPTH
                && node.estimate >= node.beta
                && node.staticScore - margin >= node.beta
                && node.ply >= firstNullMovePly
                && !node.isHunted()
                && board.lastMove() != Move.NONE
                && board.hasOfficers(board.sideToMove())
                && tree.settings.handicap().usesNullMove();
    }

    /** Looks for a real move that holds beta, with passing forbidden for most of the way. */
    private boolean isVerified(Frame node, int depth) {
        if (firstNullMovePly > 0) {
            return true;
        }
        Frame trial = stack.trialAt(node.ply);
        trial.openTrial(node, Math.max(1, depth), node.beta, Move.NONE);
        firstNullMovePly = node.ply + 1 + trial.depth * VERIFIED_PERCENT / 100;
        int score = moveLoop.search(trial);
        firstNullMovePly = 0;
        return score >= node.beta;
    }

    /** ProbCut: a capture that beats beta by a wide margin in a shallow search will beat it in a deep one. */
    private int probCut(Frame node) {
        int target = node.beta + PROBCUT_MARGIN.get();
        if (node.depth < PROBCUT_DEPTH || (node.ttScore != Value.NONE && node.ttScore < target)) {
            return Value.NONE;
        }
        node.picker.startNoisy(node.ttMove);
        for (int move = node.picker.next(tree.board);
                move != Move.NONE && !tree.isStopped();
                move = node.picker.next(tree.board)) {
            if (StaticExchange.atLeast(tree.board, move, target - node.staticScore)) {
                int score = tryCapture(node, move, target);
                if (score >= target && !tree.isStopped()) {
                    int depth = node.depth - PROBCUT_REDUCTION + 1;
                    int stored = Value.toTable(score, node.ply);
                    tt.store(tree.board, TtEntry.of(move, stored, node.rawEvaluation, depth, TtEntry.LOWER, node.ttPv));
                    return Value.isDecisive(score) ? score : score - PROBCUT_MARGIN.get();
                }
            }
        }
        return Value.NONE;
    }

    private int tryCapture(Frame node, int move, int target) {
        tree.make(node.ply, move);
        int score = -quiescence.search(node.ply + 1, -target, 1 - target);
        if (score >= target) {
            score = -alphaBeta.search(
                    node.ply + 1, node.depth - PROBCUT_REDUCTION, -target, 1 - target, !node.isCutNode);
        }
        tree.unmake();
        return score;
    }

    /** Internal iterative reduction: a node with no sound move on record is likely new, and so of little weight. */
    private static void reduceUnknownNode(Frame node) {
        boolean isUnknown = node.ttMove == Move.NONE || TtEntry.depth(node.ttEntry) < node.depth - STALE_PLIES;
        // A node that failed low stores no move, so there only a missing score shows that it is new.
        boolean shouldHaveMove = node.isPv || node.isCutNode;
        if (node.depth >= UNKNOWN_NODE_DEPTH && isUnknown && (shouldHaveMove || node.ttScore == Value.NONE)) {
            node.depth--;
        }
    }
}
