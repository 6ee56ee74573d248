package kancil.search.tree;

import kancil.board.Move;
import kancil.search.order.MovePicker;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;

/** The facts of the node being searched at one ply. Allocated once, and filled in as the node's steps run. */
final class Frame {
    private static final int REMEMBERED_MOVES = 32;
    private static final int DECIDED_SCORE = 600;

    final int ply;
    final MovePicker picker;

    // What the caller asks: written by open. Pruning and the move loop then change the depth and raise alpha.
    int depth;
    int alpha;
    int beta;
    boolean isPv;

    /** Expected to fail high. */
    boolean isCutNode;

    /** A move that a trial leaves out, to see whether the others come close to it. */
    int excludedMove = Move.NONE;

    // What the table knows: written by AlphaBeta.
    long ttEntry;
    int ttMove;
    int ttScore;
    boolean ttPv;

    // How the position looks without a search: written by AlphaBeta. The scores are Value.NONE in check.
    boolean inCheck;
    int rawEvaluation;
    int correction;
    int staticScore = Value.NONE;

    /** The static score, or the table's where that is known to be closer to the truth. */
    int estimate;

    boolean isImproving;

    /** How hard the position is to judge, in centipawns. It grows with the correction and with the score. */
    int uncertainty;

    /** Whether a pass was tried and fell short of beta: written by NodePruning. */
    boolean passFailed;

    // What the move loop has found: written by MoveLoop.
    boolean hasSingularMove;
    int moveCount;
    int bestScore;
    int bestMove;
    final int[] failedMoves = new int[REMEMBERED_MOVES];
    int failedCount;

    /** Where the butterfly history keeps the move being searched, if that is quiet. */
    int butterflyIndex;

    /** The depth that the move being searched is owed if it turns out to be good. */
    int moveDepth;

    /** The plies by which the move being searched is reduced. */
    int reduction;

    // What nodes at this ply tell their siblings and their parent: written at a cut-off, and cleared by an ancestor.
    int killer;
    int cutoffs;

    Frame(int ply, MovePicker picker) {
        this.ply = ply;
        this.picker = picker;
    }

    void open(int newDepth, int newAlpha, int newBeta, boolean expectsCut) {
        depth = newDepth;
        alpha = newAlpha;
        beta = newBeta;
        isPv = newBeta - newAlpha > 1;
        isCutNode = expectsCut;
        reduction = 0;
        passFailed = false;
        hasSingularMove = false;
        // The nodes below a trial or a pass read this before the move loop has begun.
        moveCount = 0;
    }

    /** Makes this spare frame a null-window trial of the node in {@code node}, which stays as it is. */
    void openTrial(Frame node, int trialDepth, int trialBeta, int excluded) {
        open(trialDepth, trialBeta - 1, trialBeta, node.isCutNode);
        excludedMove = excluded;
        ttEntry = TtEntry.MISSING;
        ttMove = node.ttMove;
        ttScore = Value.NONE;
        ttPv = node.ttPv;
        inCheck = node.inCheck;
        staticScore = node.staticScore;
        isImproving = node.isImproving;
        uncertainty = node.uncertainty;
        killer = node.killer;
    }

    /** Tells whether the game is as good as over. What is left to find is a mate, which margins in centipawns hide. */
    boolean isDecided() {
        return Math.abs(alpha) >= DECIDED_SCORE;
    }

    /** Tells whether the mover has as good as lost, so that only a mate against it is still in question. */
    boolean isHunted() {
        return beta <= -DECIDED_SCORE;
    }

    void rememberFailed(int move) {
        if (failedCount < REMEMBERED_MOVES) {
            failedMoves[failedCount++] = move;
        }
    }
}
