package kancil.train.datagen;

import kancil.board.Board;
import kancil.board.MoveGenerator;
import kancil.board.StaticExchange;
import kancil.eval.Evaluator;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.NetworkFile;
import kancil.eval.nnue.NeuralEvaluator;

/**
 * Plays the moves between two questions. It looks at each move and the captures that answer it, since even the
 * shallowest real search costs half as much as asking the teacher. For one thread.
 */
final class Guide {
    private final Evaluator evaluator = new NeuralEvaluator(NetworkFile.shipped(), Kernel.best());
    private final int[] captures = new int[MoveGenerator.CAPACITY];

    /** Chooses a move in a position that has one. */
    int move(Board board) {
        int[] moves = board.legalMoves();
        int bestMove = moves[0];
        int bestScore = Integer.MIN_VALUE;
        for (int move : moves) {
            board.make(move);
            int score = scoreAfterReply(board, bestScore);
            board.unmake();
            if (score > bestScore) {
                bestScore = score;
                bestMove = move;
            }
        }
        return bestMove;
    }

    private int scoreAfterReply(Board board, int scoreToBeat) {
        int score = -evaluator.evaluate(board);
        int count = score > scoreToBeat ? MoveGenerator.noisy(board, captures, 0) : 0;
        for (int index = 0; index < count; index++) {
            if (StaticExchange.atLeast(board, captures[index], 1)) {
                board.make(captures[index]);
                score = Math.min(score, evaluator.evaluate(board));
                board.unmake();
            }
        }
        return score;
    }
}
