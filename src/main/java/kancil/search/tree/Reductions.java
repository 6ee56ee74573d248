package kancil.search.tree;

import kancil.board.Move;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;
import kancil.search.tuning.Tunable;

/** Late move reductions: the later a move comes, the less deeply it is searched at first. All in 1024ths of a ply. */
final class Reductions {
    private static final Tunable BASE = Tunable.of("ReductionBase", 1361, 0, 2000);
    private static final Tunable GROWTH = Tunable.of("ReductionGrowth", 326, 250, 700);
    private static final Tunable RELIEF = Tunable.of("ReductionRelief", 4, 0, 100);
    private static final Tunable KILLER = Tunable.of("ReductionKiller", 693, 0, 2000);
    private static final Tunable NOISY = Tunable.of("ReductionNoisy", 876, 0, 2500);
    private static final Tunable CUT_NODE = Tunable.of("ReductionCutNode", 2267, 0, 3000);
    private static final Tunable PV = Tunable.of("ReductionPv", 264, 0, 2000);
    private static final Tunable WAS_PV = Tunable.of("ReductionWasPv", 1264, 0, 2000);
    private static final Tunable NOT_IMPROVING = Tunable.of("ReductionNotImproving", 1024, 0, 2000);
    private static final Tunable CHECK = Tunable.of("ReductionCheck", 1307, 0, 2000);
    private static final Tunable NOISY_TABLE_MOVE = Tunable.of("ReductionNoisyTableMove", 1273, 0, 2000);
    private static final Tunable MANY_CUTOFFS = Tunable.of("ReductionManyCutoffs", 1007, 0, 2000);
    private static final Tunable UNCERTAINTY = Tunable.of("ReductionUncertainty", 5, 0, 30);
    private static final Tunable FAILED_PV = Tunable.of("ReductionFailedPv", 570, 0, 2000);
    private static final Tunable FAILED_LOW = Tunable.of("ReductionFailedLow", 400, 0, 2000);
    private static final Tunable FAILED_PASS = Tunable.of("ReductionFailedPass", 220, 0, 2000);
    private static final Tunable SINGULAR = Tunable.of("ReductionSingular", 400, 0, 2000);
    private static final Tunable DEEP_PV = Tunable.of("ReductionDeepPv", 1033, 0, 2000);
    private static final Tunable UNKNOWN_CUT_NODE = Tunable.of("ReductionUnknownCutNode", 898, 0, 2000);
    private static final Tunable ROOT = Tunable.of("ReductionRoot", 343, 0, 2000);
    private static final Tunable LIKELY_CUT_NODE = Tunable.of("ReductionLikelyCutNode", 713, 0, 2000);
    private static final Tunable HISTORY = Tunable.of("ReductionHistory", 273, 50, 500);

    private static final int PLY = 1024;
    private static final int FEW_CUTOFFS = 3;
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
        reduction += fromEarlierSearches(node);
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

    private static int fromEarlierSearches(Frame node) {
        // A node that has failed low is likely to again, and a former principal variation loses its claim to depth.
        boolean hasFailedLow = node.ttScore != Value.NONE && node.ttScore <= node.alpha;
        int reduction = hasFailedLow ? (node.ttPv ? FAILED_PV : FAILED_LOW).get() : 0;
        // One that was searched as deeply as this has earned more.
        reduction -= node.ttPv && TtEntry.depth(node.ttEntry) >= node.depth ? DEEP_PV.get() : 0;
        // With no move on record, a cut node is new, and a shallow look is the cheapest way to find one.
        reduction += node.isCutNode && node.ttMove == Move.NONE ? UNKNOWN_CUT_NODE.get() : 0;
        // There is a threat, which a late move is unlikely to meet.
        reduction += node.passFailed ? FAILED_PASS.get() : 0;
        // The singular test has already found the other moves wanting.
        return reduction + (node.hasSingularMove ? SINGULAR.get() : 0);
    }

    private static int base(Frame node, int history) {
        int index = Math.min(SIZE - 1, node.depth) * SIZE + Math.min(SIZE - 1, node.moveCount);
        // Far down the list the order says little, so the reduction levels off.
        int relief = RELIEF.get() * Math.min(RELIEVED_MOVES, node.moveCount);
        return BASE.get() - relief + (LATENESS[index] * GROWTH.get() - history * HISTORY.get()) / PLY;
    }
}
