package kancil.search;

import kancil.board.Board;
import kancil.board.Move;

/** Turns the outcome of nodes into histories and corrections, and reads a move's history back. */
final class Learning {
    private static final Tunable BONUS_PER_PLY = Tunable.of("BonusPerPly", 140, 50, 300);
    private static final Tunable BONUS_OFFSET = Tunable.of("BonusOffset", 70, 0, 140);
    private static final Tunable LARGEST_BONUS = Tunable.of("LargestBonus", 1200, 500, 3000);
    private static final Tunable MALUS_PER_PLY = Tunable.of("MalusPerPly", 170, 50, 400);
    private static final Tunable LARGEST_MALUS = Tunable.of("LargestMalus", 1000, 400, 3000);

    private static final Tunable GAIN_BONUS = Tunable.of("StaticGainBonus", 5, 0, 20);
    private static final Tunable LARGEST_GAIN_BONUS = Tunable.of("LargestStaticGainBonus", 600, 100, 2000);
    private static final Tunable SURPRISE_MARGIN = Tunable.of("SurpriseMargin", 60, 0, 200);

    private final Tree tree;

    Learning(Tree tree) {
        this.tree = tree;
    }

    /** Returns the history of the move that the node is about to search, and notes where it is kept. */
    int historyOf(Frame node, int move) {
        Board board = tree.board;
        Histories histories = tree.histories;
        if (Move.isNoisy(move)) {
            return histories.noisy(board, move);
        }
        int pieceSquare = Histories.pieceSquare(board.pieceAt(Move.from(move)), move);
        int butterflyIndex = Histories.butterflyIndex(board.sideToMove(), board.threats(), move);
        tree.frame(node.ply).butterflyIndex = butterflyIndex;
        return histories.butterfly(butterflyIndex)
                + histories.continuation(tree.frame(node.ply).continuation, pieceSquare)
                + histories.continuation(tree.frame(node.ply - 1).continuation, pieceSquare);
    }

    /** A quiet move that raised the static score is likely to be good elsewhere too. */
    void fromStaticScore(Frame node) {
        Frame parent = tree.frame(node.ply - 1);
        if (!node.inCheck && !parent.inCheck && followsQuietMove()) {
            int bonus = -GAIN_BONUS.get() * (node.staticScore + parent.staticScore);
            int limit = LARGEST_GAIN_BONUS.get();
            tree.histories.adjustButterfly(parent.butterflyIndex, Math.max(-limit, Math.min(limit, bonus)));
        }
    }

    /** A quiet move that was reduced, and then held its score at full depth, should come earlier next time. */
    void fromResearch(Frame node, int score) {
        if (followsQuietMove() && (score <= node.alpha || score >= node.beta)) {
            adjustContinuations(
                    node.ply, lastPieceSquare(), score >= node.beta ? bonus(node.depth) : malus(node.depth));
        }
    }

    /** A cut-off from the table is a success of its move like any other. */
    void fromTableCutoff(Frame node) {
        if (node.tableScore >= node.beta && node.tableMove != Move.NONE && !Move.isNoisy(node.tableMove)) {
            adjustQuiet(node, node.tableMove, bonus(node.depth));
        }
        if (node.tableScore >= node.beta) {
            punishRefutedMove(node);
        }
    }

    void fromResult(Frame node, int score, int bound) {
        if (node.bestMove != Move.NONE) {
            rewardBestMove(node, score);
            punishRefutedMove(node);
        } else if (node.isCut || node.isPv) {
            rewardLastMove(node);
        }
        // A bound says something about the evaluation only if the evaluation lies on its wrong side.
        boolean informative = (bound & (score > node.staticScore ? Entry.LOWER : Entry.UPPER)) != 0;
        if (informative && !node.inCheck && !Move.isNoisy(node.bestMove)) {
            tree.corrections.learn(tree.board, node.depth, score - node.staticScore);
        }
    }

    private void rewardBestMove(Frame node, int score) {
        boolean quiet = !Move.isNoisy(node.bestMove);
        // A move earns more when the static score had not promised its success.
        int bonus = bonus(node.depth + (!node.inCheck && score > node.staticScore + SURPRISE_MARGIN.get() ? 1 : 0));
        if (quiet) {
            node.killer = node.bestMove;
            adjustQuiet(node, node.bestMove, bonus);
        } else {
            tree.histories.adjustNoisy(tree.board, node.bestMove, bonus);
        }
        int malus = malus(node.depth);
        for (int index = 0; index < node.failedCount; index++) {
            int move = node.failedMoves[index];
            if (Move.isNoisy(move)) {
                tree.histories.adjustNoisy(tree.board, move, malus);
            } else if (quiet) {
                adjustQuiet(node, move, malus);
            }
        }
    }

    /** When a node fails low against expectation, the move that led to it was better than it looked. */
    private void rewardLastMove(Frame node) {
        if (node.ply > 0 && followsQuietMove()) {
            adjustContinuations(node.ply - 1, lastPieceSquare(), bonus(node.depth));
            tree.histories.adjustButterfly(tree.frame(node.ply - 1).butterflyIndex, bonus(node.depth) / 2);
        }
    }

    /** The parent's first choice was expected to hold, so its refutation says more than a late move's. */
    private void punishRefutedMove(Frame node) {
        if (node.ply > 0 && tree.frame(node.ply - 1).moveCount == 1 && followsQuietMove()) {
            adjustContinuations(node.ply - 1, lastPieceSquare(), malus(node.depth) / 2);
        }
    }

    private boolean followsQuietMove() {
        return tree.board.lastMove() != Move.NONE && !Move.isNoisy(tree.board.lastMove());
    }

    private int lastPieceSquare() {
        return Histories.pieceSquare(tree.board.movedInto(tree.board.ply()), tree.board.lastMove());
    }

    private void adjustQuiet(Frame node, int move, int bonus) {
        Board board = tree.board;
        tree.histories.adjustButterfly(Histories.butterflyIndex(board.sideToMove(), board.threats(), move), bonus);
        adjustContinuations(node.ply, Histories.pieceSquare(board.pieceAt(Move.from(move)), move), bonus);
    }

    private void adjustContinuations(int ply, int pieceSquare, int bonus) {
        tree.histories.adjustContinuation(tree.frame(ply).continuation, pieceSquare, bonus);
        tree.histories.adjustContinuation(tree.frame(ply - 1).continuation, pieceSquare, bonus);
        tree.histories.adjustContinuation(tree.frame(ply - 3).continuation, pieceSquare, bonus / 2);
    }

    private static int bonus(int depth) {
        return Math.min(LARGEST_BONUS.get(), BONUS_PER_PLY.get() * depth - BONUS_OFFSET.get());
    }

    private static int malus(int depth) {
        return -Math.min(LARGEST_MALUS.get(), MALUS_PER_PLY.get() * depth - BONUS_OFFSET.get());
    }
}
