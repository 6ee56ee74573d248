package kancil.search.tree;

import kancil.board.Move;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;
import kancil.search.tuning.Tunable;

/** Late move reductions: the later a move comes, the less deeply it is searched at first. All in 1024ths of a ply. */
final class Reductions {
    private static final Tunable BASE = Tunable.of("ReductionBase", 1230, 0, 2000);
    private static final Tunable GROWTH = Tunable.of("ReductionGrowth", 347, 250, 700);
    private static final Tunable RELIEF = Tunable.of("ReductionRelief", 7, 0, 100);
    private static final Tunable KILLER = Tunable.of("ReductionKiller", 610, 0, 2000);
    private static final Tunable NOISY = Tunable.of("ReductionNoisy", 1142, 0, 2500);
    private static final Tunable CUT_NODE = Tunable.of("ReductionCutNode", 2221, 0, 3000);
    private static final Tunable PV = Tunable.of("ReductionPv", 366, 0, 2000);
    private static final Tunable WAS_PV = Tunable.of("ReductionWasPv", 942, 0, 2000);
    private static final Tunable NOT_IMPROVING = Tunable.of("ReductionNotImproving", 868, 0, 2000);
    private static final Tunable CHECK = Tunable.of("ReductionCheck", 1178, 0, 2000);
    private static final Tunable NOISY_TABLE_MOVE = Tunable.of("ReductionNoisyTableMove", 1247, 0, 2000);
    private static final Tunable MANY_CUTOFFS = Tunable.of("ReductionManyCutoffs", 1030, 0, 2000);
    private static final Tunable UNCERTAINTY = Tunable.of("ReductionUncertainty", 6, 0, 30);
    private static final Tunable FAILED_PV = Tunable.of("ReductionFailedPv", 664, 0, 2000);
    private static final Tunable DEEP_PV = Tunable.of("ReductionDeepPv", 1100, 0, 2000);
    private static final Tunable UNKNOWN_CUT_NODE = Tunable.of("ReductionUnknownCutNode", 797, 0, 2000);
    private static final Tunable ROOT = Tunable.of("ReductionRoot", 440, 0, 2000);
    private static final Tunable LIKELY_CUT_NODE = Tunable.of("ReductionLikelyCutNode", 600, 0, 2000);
    private static final Tunable HISTORY = Tunable.of("ReductionHistory", 196, 50, 500);

    private static final int PLY = 1024;
    private static final int FEW_CUTOFFS = 2;
    private static final int RELIEVED_MOVES = 20;
    private static final int SIZE = 64;

    /** The logarithm of the depth times that of the move count. */
    private static final int[] LATENESS = new int[SIZE * SIZE];

    static {
        for (int depth = 1; depth < SIZE; depth++) {
            for (int count = 1; count < SIZE; count++) {
                LATENESS[depth * SIZE + count] = (int) (PLY * StrictMath.log(depth) * StrictMath.log(count));
            }
        }
    }

    private Reductions() {}

    /** Returns the plies by which to reduce the node's current move; {@code child} is the frame below. */
    static int of(Frame node, Frame child, int move, int history, boolean givesCheck) {
        if (givesCheck && node.isDecided()) {
            return 0;
        }
        int reduction = base(node, history);
        reduction -= Move.isNoisy(move) ? NOISY.get() : 0;
        reduction -= move == node.killer ? KILLER.get() : 0;
        reduction -= givesCheck ? CHECK.get() : 0;
        reduction -= node.isPv ? PV.get() : 0;
        reduction -= node.ttPv ? WAS_PV.get() : 0;
        reduction += node.isCutNode ? CUT_NODE.get() : 0;
        reduction += node.isImproving ? 0 : NOT_IMPROVING.get();
        // When a capture was best here before, a quiet move seldom is.
        reduction += Move.isNoisy(node.ttMove) && !Move.isNoisy(move) ? NOISY_TABLE_MOVE.get() : 0;
        // The earlier moves were refuted easily, and this one probably will be too.
        reduction += child.cutoffs > FEW_CUTOFFS ? MANY_CUTOFFS.get() : 0;
        reduction -= node.uncertainty * UNCERTAINTY.get();
        // A former principal variation that has since failed low has lost its claim to extra depth.
        reduction += node.ttPv && node.ttScore != Value.NONE && node.ttScore <= node.alpha ? FAILED_PV.get() : 0;
        // One that was searched as deeply as this has earned more.
        reduction -= node.ttPv && TtEntry.depth(node.ttEntry) >= node.depth ? DEEP_PV.get() : 0;
        // With no move on record, a cut node is new, and a shallow look is the cheapest way to find one.
        reduction += node.isCutNode && node.ttMove == Move.NONE ? UNKNOWN_CUT_NODE.get() : 0;
        reduction -= node.ply == 0 ? ROOT.get() : 0;
        // Where every move is expected to fail, those near the horizon are not worth much of a look.
        reduction += node.isPv || node.isCutNode ? 0 : Math.max(0, reduction) / (node.depth + 1);
        return reduction / PLY;
    }

    /** Returns about the depth that a quiet move would be searched to, for judging it before it is made. */
    static int likelyDepth(Frame node, int history) {
        int reduction = base(node, history) + (node.isCutNode ? LIKELY_CUT_NODE.get() : 0);
        return Math.max(0, node.depth - reduction / PLY);
    }

    private static int base(Frame node, int history) {
        int index = Math.min(SIZE - 1, node.depth) * SIZE + Math.min(SIZE - 1, node.moveCount);
        // Far down the list the order says little, so the reduction levels off.
        int relief = RELIEF.get() * Math.min(RELIEVED_MOVES, node.moveCount);
        return BASE.get() - relief + (LATENESS[index] * GROWTH.get() - history * HISTORY.get()) / PLY;
    }
}
