package kancil.search.tree;

import kancil.board.Board;
import kancil.board.Move;
import kancil.board.StaticExchange;
import kancil.search.table.Value;
import kancil.search.tuning.Tunable;

/** Decides which of a node's later moves are not worth making at all. */
final class MovePruning {
    private static final Tunable LATE_MOVE_BASE = Tunable.of("LateMoveBase", 7, 1, 8);
    private static final Tunable LATE_MOVE_PERCENT = Tunable.of("LateMovePercent", 73, 30, 150);
    private static final Tunable FUTILITY_BASE = Tunable.of("FutilityBase", 56, 30, 300);
    private static final Tunable FUTILITY_MARGIN = Tunable.of("FutilityMargin", 51, 40, 200);
    private static final Tunable FUTILITY_HISTORY = Tunable.of("FutilityHistory", 106, 32, 512);
    private static final Tunable HISTORY_MARGIN = Tunable.of("HistoryMargin", 5462, 500, 9360);
    private static final Tunable QUIET_LOSS = Tunable.of("QuietLoss", 25, 5, 60);
    private static final Tunable NOISY_LOSS = Tunable.of("NoisyLoss", 97, 30, 200);
    private static final Tunable NOISY_LOSS_HISTORY = Tunable.of("NoisyLossHistory", 43, 16, 200);

    private static final Tunable CAPTURE_FUTILITY = Tunable.of("CaptureFutility", 74, 40, 300);

    private static final int FUTILITY_DEPTH = 7;
    private static final int FUTILITY_PV = 55;
    private static final int FUTILITY_IMPROVING = 11;
    private static final int HISTORY_DEPTH = 5;
    private static final int HISTORY_PER_LATE_MOVE = 2850;
    private static final int UNIMPROVED_LATE_PERCENT = 48;

    private MovePruning() {}

    /** Tells whether to skip a move, and may tell the picker to skip all further quiet ones. */
    static boolean skips(Board board, Frame node, int move, int history) {
        // Any move might be the one that escapes a mate. With pawns alone, every tempo matters.
        if (Value.isLoss(node.bestScore) || !board.hasOfficers(board.sideToMove())) {
            return false;
        }
        if (node.isDecided()) {
            // A check may lead to the mate, so the quiet moves are judged one by one.
            if (Checks.isGivenBy(board, move)) {
                return false;
            }
            if (!Move.isNoisy(move) && isLate(node, move, history)) {
                return true;
            }
            if (Value.isWin(node.alpha)) {
                return false;
            }
        } else if (isLate(node, move, history)) {
            node.picker.skipQuiet();
        }
        if (node.picker.gaveGoodNoisy()) {
            return false;
        }
        if (node.picker.hasOnlyBadNoisyLeft() && isFutileSacrifice(node) && !board.givesDirectCheck(move)) {
            return true;
        }
        if (Move.isNoisy(move) || board.givesDirectCheck(move)) {
            int tolerated = NOISY_LOSS.get() * node.depth + history / NOISY_LOSS_HISTORY.get();
            return !StaticExchange.atLeast(board, move, -Math.max(0, tolerated));
        }
        int likelyDepth = Reductions.likelyDepth(node, history);
        int hope = hopeFor(node, likelyDepth, history);
        if (!node.inCheck && likelyDepth <= FUTILITY_DEPTH && hope <= node.alpha) {
            // The node's bound must allow for what the move was assumed to reach.
            node.bestScore = Math.max(node.bestScore, hope);
            return skipsWithTheRest(node);
        }
        if (hasFailedOften(node, history)) {
            return skipsWithTheRest(node);
        }
        return !StaticExchange.atLeast(board, move, -QUIET_LOSS.get() * likelyDepth * likelyDepth);
    }

    /** The quiet moves come best first, so none after this one will be better. */
    private static boolean skipsWithTheRest(Frame node) {
        if (!node.isDecided()) {
            node.picker.skipQuiet();
        }
        return true;
    }

    /** Late move pruning: with good ordering, a quiet move this far down the list seldom is the best. */
    private static boolean isLate(Frame node, int move, int history) {
        int allowed = LATE_MOVE_BASE.get()
                + LATE_MOVE_PERCENT.get() * node.depth * node.depth / 100
                + (Move.isNoisy(move) ? 0 : history / HISTORY_PER_LATE_MOVE);
        return node.moveCount >= (node.isImproving ? allowed : allowed * UNIMPROVED_LATE_PERCENT / 100);
    }

    /** Futility: a quiet move is unlikely to reach more than this in the plies that it would get. */
    private static int hopeFor(Frame node, int likelyDepth, int history) {
        return node.staticScore
                + FUTILITY_BASE.get()
                + FUTILITY_MARGIN.get() * likelyDepth
                + (node.isPv ? FUTILITY_PV : 0)
                + (node.isImproving ? FUTILITY_IMPROVING : -FUTILITY_IMPROVING)
                + history / FUTILITY_HISTORY.get();
    }

    /** Far below alpha, a capture that loses material has no time to pay off. */
    private static boolean isFutileSacrifice(Frame node) {
        return !node.inCheck
                && node.depth <= HISTORY_DEPTH
                && node.staticScore + CAPTURE_FUTILITY.get() * node.depth <= node.alpha;
    }

    /** History pruning: the move has been bad wherever it was tried. */
    private static boolean hasFailedOften(Frame node, int history) {
        return node.depth <= HISTORY_DEPTH && history < -HISTORY_MARGIN.get() * node.depth;
    }
}
