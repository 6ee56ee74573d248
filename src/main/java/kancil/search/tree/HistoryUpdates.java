package kancil.search.tree;

import kancil.board.Board;
import kancil.board.Move;
import kancil.search.order.History;
import kancil.search.table.TtEntry;
import kancil.search.tuning.Tunable;

/** Turns the outcome of nodes into histories and corrections. */
final class HistoryUpdates {
    private static final Tunable BONUS_PER_PLY = Tunable.of("BonusPerPly", 216, 50, 300);
    private static final Tunable BONUS_OFFSET = Tunable.of("BonusOffset", 20, 0, 140);
    private static final Tunable LARGEST_BONUS = Tunable.of("LargestBonus", 1991, 500, 3000);
    private static final Tunable MALUS_PER_PLY = Tunable.of("MalusPerPly", 205, 50, 400);
    private static final Tunable LARGEST_MALUS = Tunable.of("LargestMalus", 682, 400, 3000);

    private static final Tunable GAIN_BONUS = Tunable.of("StaticGainBonus", 4, 0, 20);
    private static final Tunable LARGEST_GAIN_BONUS = Tunable.of("LargestStaticGainBonus", 542, 100, 2000);
    private static final Tunable SURPRISE_MARGIN = Tunable.of("SurpriseMargin", 61, 0, 200);

    private static final int LATE_MOVE = 8;
    private static final int TABLE_BONUS_PERCENT = 75;
    private static final int SURPRISE_BONUS_PERCENT = 75;
    private static final int NOISY_MALUS_FACTOR = 2;
    private static final int CONTINUATION_GAIN_DIVISOR = 3;
    private static final int BONUS_PERCENT_PER_FAILURE = 8;

    // The first move that failed gets seven fifths of the malus, the next seven sixths, and so on.
    private static final int MALUS_SHARES = 7;
    private static final int FIRST_MALUS_DIVISOR = 5;

    private final Tree tree;
    private final SearchStack stack;
    private final StaticEvaluation evaluation;
    private final History history;

    HistoryUpdates(ThreadData data) {
        tree = data.tree;
        stack = data.stack;
        evaluation = data.evaluation;
        history = data.history;
    }

    /** Notes where the history of the move about to be made is kept, for the nodes below it to adjust. */
    void beforeMove(Frame node, int move) {
        if (!Move.isNoisy(move)) {
            Board board = tree.board;
            stack.at(node.ply).butterflyIndex = History.butterflyIndex(board.sideToMove(), board.threats(), move);
        }
    }

    /** A quiet move that raised the static score is likely to be good elsewhere too. */
    void fromStaticScore(Frame node) {
        Frame parent = stack.at(node.ply - 1);
        if (!node.inCheck && !parent.inCheck && followsQuietMove()) {
            int gain = -(node.staticScore + parent.staticScore);
            int limit = LARGEST_GAIN_BONUS.get();
            int bonus = Math.max(-limit, Math.min(limit, GAIN_BONUS.get() * gain));
            history.adjustButterfly(parent.butterflyIndex, bonus);
            history.adjustContinuations(node.ply - 1, lastPieceSquare(), bonus / CONTINUATION_GAIN_DIVISOR);
        }
    }

    /** A quiet move that was reduced, and then held its score at full depth, should come earlier next time. */
    void fromResearch(Frame node, int score) {
        if (followsQuietMove() && (score <= node.alpha || score >= node.beta)) {
            history.adjustContinuations(
                    node.ply, lastPieceSquare(), score >= node.beta ? bonus(node.depth) : malus(node.depth));
        }
    }

    /** A cut-off from the table is a success of its move like any other. */
    void fromTableCutoff(Frame node) {
        if (node.ttScore >= node.beta && node.ttMove != Move.NONE && !Move.isNoisy(node.ttMove)) {
            history.adjustQuiet(tree.board, node.ply, node.ttMove, bonus(node.depth) * TABLE_BONUS_PERCENT / 100);
        }
        if (node.ttScore >= node.beta) {
            punishRefutedMove(node);
        }
    }

    void fromResult(Frame node, int score, int bound) {
        if (node.bestMove != Move.NONE) {
            rewardBestMove(node, score);
            punishRefutedMove(node);
        } else if (node.ply > 0 && followsQuietMove()) {
            rewardLastMove(node, score);
        }
        // A bound says something about the evaluation only if the evaluation lies on its wrong side.
        boolean informative = (bound & (score > node.staticScore ? TtEntry.LOWER : TtEntry.UPPER)) != 0;
        if (informative && !node.inCheck && !Move.isNoisy(node.bestMove)) {
            evaluation.corrections.learn(tree.board, node.depth, score - node.staticScore);
        }
    }

    private void rewardBestMove(Frame node, int score) {
        boolean quiet = !Move.isNoisy(node.bestMove);
        // A move earns more when the static score had not promised its success.
        int bonus = bonus(node.depth + (!node.inCheck && score > node.staticScore + SURPRISE_MARGIN.get() ? 1 : 0));
        // And when the order had it behind others.
        bonus += bonus * Math.min(LATE_MOVE, node.failedCount) * BONUS_PERCENT_PER_FAILURE / 100;
        if (quiet) {
            node.killer = node.bestMove;
            history.adjustQuiet(tree.board, node.ply, node.bestMove, bonus);
        } else {
            history.adjustNoisy(tree.board, node.bestMove, bonus);
        }
        int malus = malus(node.depth);
        for (int index = 0; index < node.failedCount; index++) {
            int move = node.failedMoves[index];
            if (Move.isNoisy(move)) {
                history.adjustNoisy(tree.board, move, malus * NOISY_MALUS_FACTOR);
            } else if (quiet) {
                // The earlier a move was tried, the more its history overrated it.
                history.adjustQuiet(tree.board, node.ply, move, malus * MALUS_SHARES / (FIRST_MALUS_DIVISOR + index));
            }
        }
    }

    /** When a node fails low, the move that led to it was good. Each way in which that is news adds to its bonus. */
    private void rewardLastMove(Frame node, int score) {
        Frame parent = stack.at(node.ply - 1);
        int margin = SURPRISE_MARGIN.get();
        int surprises = (node.isCutNode || node.isPv ? 1 : 0)
                + (parent.moveCount > LATE_MOVE ? 1 : 0)
                + (!node.inCheck && score < node.staticScore - margin ? 1 : 0)
                + (!parent.inCheck && -score > parent.staticScore + margin ? 1 : 0);
        if (surprises > 0) {
            int bonus = bonus(node.depth) * surprises * SURPRISE_BONUS_PERCENT / 100;
            history.adjustContinuations(node.ply - 1, lastPieceSquare(), bonus);
            history.adjustButterfly(parent.butterflyIndex, bonus / 2);
        }
    }

    /** The parent's first choice was expected to hold, so its refutation says more than a late move's. */
    private void punishRefutedMove(Frame node) {
        if (node.ply > 0 && stack.at(node.ply - 1).moveCount == 1 && followsQuietMove()) {
            history.adjustContinuations(node.ply - 1, lastPieceSquare(), malus(node.depth) / 2);
        }
    }

    private boolean followsQuietMove() {
        return tree.board.lastMove() != Move.NONE && !Move.isNoisy(tree.board.lastMove());
    }

    private int lastPieceSquare() {
        return History.pieceSquare(tree.board.movedInto(tree.board.ply()), tree.board.lastMove());
    }

    private static int bonus(int depth) {
        return Math.min(LARGEST_BONUS.get(), BONUS_PER_PLY.get() * depth - BONUS_OFFSET.get());
    }

    private static int malus(int depth) {
        return -Math.min(LARGEST_MALUS.get(), MALUS_PER_PLY.get() * depth - BONUS_OFFSET.get());
    }
}
