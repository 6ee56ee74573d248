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

    private final Tree tree;

    Learning(Tree tree) {
        this.tree = tree;
    }

    int historyOf(Frame node, int move) {
        Board board = tree.board;
        Histories histories = tree.histories;
        if (Move.isNoisy(move)) {
            return histories.noisy(board, move);
        }
        int pieceSquare = Histories.pieceSquare(board.pieceAt(Move.from(move)), move);
        return histories.butterfly(Histories.butterflyIndex(board.sideToMove(), board.threats(), move))
                + histories.continuation(tree.frame(node.ply).continuation, pieceSquare)
                + histories.continuation(tree.frame(node.ply - 1).continuation, pieceSquare);
    }

    /** A cut-off from the table is a success of its move like any other. */
    void fromTableCutoff(Frame node) {
        if (node.tableScore >= node.beta && node.tableMove != Move.NONE && !Move.isNoisy(node.tableMove)) {
            adjustQuiet(node, node.tableMove, bonus(node.depth));
        }
    }

    void fromResult(Frame node, int score, int bound) {
        if (node.bestMove != Move.NONE) {
            rewardBestMove(node);
        } else if (node.isCut || node.isPv) {
            rewardLastMove(node);
        }
        // A bound says something about the evaluation only if the evaluation lies on its wrong side.
        boolean informative = (bound & (score > node.staticScore ? Entry.LOWER : Entry.UPPER)) != 0;
        if (informative && !node.inCheck && !Move.isNoisy(node.bestMove)) {
            tree.corrections.learn(tree.board, node.depth, score - node.staticScore);
        }
    }

    private void rewardBestMove(Frame node) {
        boolean quiet = !Move.isNoisy(node.bestMove);
        if (quiet) {
            node.killer = node.bestMove;
            adjustQuiet(node, node.bestMove, bonus(node.depth));
        } else {
            tree.histories.adjustNoisy(tree.board, node.bestMove, bonus(node.depth));
        }
        int malus = -Math.min(LARGEST_MALUS.get(), MALUS_PER_PLY.get() * node.depth - BONUS_OFFSET.get());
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
        Board board = tree.board;
        int move = board.lastMove();
        if (node.ply > 0 && move != Move.NONE && !Move.isNoisy(move)) {
            int pieceSquare = Histories.pieceSquare(board.movedInto(board.ply()), move);
            adjustContinuations(node.ply - 1, pieceSquare, bonus(node.depth));
        }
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
}
