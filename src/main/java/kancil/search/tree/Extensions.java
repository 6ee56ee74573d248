package kancil.search.tree;

import kancil.board.Move;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;
import kancil.search.tuning.Tunable;

/** More depth for a move that carries its node: above all a singular one, which stands far above all others. */
final class Extensions {
    private static final Tunable SINGULAR_DEPTH = Tunable.of("SingularDepth", 5, 4, 10);
    private static final Tunable SINGULAR_MARGIN = Tunable.of("SingularMargin", 25, 6, 48);
    private static final Tunable DOUBLE_MARGIN = Tunable.of("DoubleExtensionMargin", 14, 0, 60);
    private static final Tunable PV_DOUBLE_MARGIN = Tunable.of("PvDoubleExtensionMargin", 111, 0, 400);
    private static final Tunable TRIPLE_MARGIN = Tunable.of("TripleExtensionMargin", 55, 20, 250);
    private static final Tunable SHALLOW_SINGULAR_MARGIN = Tunable.of("ShallowSingularMargin", 59, 0, 200);

    private static final int SINGULAR_MARGIN_SCALE = 16;
    private static final int SINGULAR_TABLE_SLACK = 3;
    private static final int PLIES_SPARED = 2;
    private static final int PLIES_SPARED_ABOVE_BETA = 3;

    /** No line is extended beyond this many times the iteration's depth, or it might never end. */
    private static final int LONGEST_LINE = 2;

    private Extensions() {}

    /** Tells whether the table move is worth a search of all the others, to see how far it stands above them. */
    static boolean deservesTest(Frame node, int rootDepth) {
        return node.depth >= SINGULAR_DEPTH.get()
                && node.ttMove != Move.NONE
                && (TtEntry.bound(node.ttEntry) & TtEntry.LOWER) != 0
                && TtEntry.depth(node.ttEntry) >= node.depth - SINGULAR_TABLE_SLACK
                && !Value.isDecisive(node.ttScore)
                && isAllowed(node, rootDepth);
    }

    /** Returns the score that no other move may reach. */
    static int bar(Frame node) {
        return node.ttScore - SINGULAR_MARGIN.get() * node.depth / SINGULAR_MARGIN_SCALE;
    }

    /** Returns the plies to add, when the best of the others fell short of the bar by {@code lead}. */
    static int afterTest(Frame node, int lead) {
        if (lead <= 0) {
            // Other moves will do as well, so this one need not be searched as deeply.
            return node.ttScore >= node.beta ? -PLIES_SPARED_ABOVE_BETA : node.isCutNode ? -PLIES_SPARED : 0;
        }
        boolean doubles = lead > DOUBLE_MARGIN.get() + (node.isPv ? PV_DOUBLE_MARGIN.get() : 0);
        boolean triples = !node.isPv && lead > TRIPLE_MARGIN.get() && !Move.isNoisy(node.ttMove);
        return 1 + (doubles ? 1 : 0) + (triples ? 1 : 0);
    }

    /** Too shallow to test, but a table move that cut off although the position looks bad is probably the only one. */
    static int withoutTest(Frame node, int rootDepth) {
        boolean looksSingular = node.depth < SINGULAR_DEPTH.get()
                && node.isCutNode
                && !node.inCheck
                && TtEntry.bound(node.ttEntry) == TtEntry.LOWER
                && node.staticScore + SHALLOW_SINGULAR_MARGIN.get() <= node.alpha
                && isAllowed(node, rootDepth);
        return looksSingular ? 1 : 0;
    }

    /** A first move that checks at the horizon is owed all answers, where quiescence would stop at one escape. */
    static int ofCheck(Frame node, int rootDepth) {
        return node.moveDepth == 0 && node.moveCount == 1 && isAllowed(node, rootDepth) ? 1 : 0;
    }

    private static boolean isAllowed(Frame node, int rootDepth) {
        return node.ply < LONGEST_LINE * rootDepth;
    }
}
