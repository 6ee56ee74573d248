package kancil.train.datagen;

import java.util.Arrays;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.MoveGenerator;
import kancil.board.StaticExchange;
import kancil.eval.Evaluator;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.NeuralEvaluator;

/**
 * Plays the moves between two questions, and picks those to ask about. It looks at each move and the captures that
 * answer it, since even the shallowest real search costs half as much as asking the teacher. For one thread.
 */
final class Guide {
    private final Evaluator evaluator;
    private final int[] captures = new int[MoveGenerator.CAPACITY];
    private final Quiet quiet = new Quiet();

    Guide(Network network) {
        evaluator = new NeuralEvaluator(network, Kernel.best());
    }

    /** Chooses a move in a position that has one. */
    int move(Board board) {
        int[] moves = movesFrom(board);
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

    /** Returns up to {@code size} moves: the best, so that the game goes on well, and the best that leave it quiet. */
    int[] shortlist(Board board, int size) {
        if (size == 0) {
            return new int[0];
        }
        int[] moves = movesFrom(board);
        long[] ranked = new long[moves.length];
        int count = 0;
        int bestScore = Integer.MIN_VALUE;
        int bestLoudMove = Move.NONE;
        for (int move : moves) {
            board.make(move);
            boolean isQuiet = quiet.bySight(board);
            int score = scoreAfterReply(board, isQuiet ? Integer.MIN_VALUE : bestScore);
            board.unmake();
            if (isQuiet) {
                ranked[count++] = ((long) -score << Integer.SIZE) | move;
            }
            if (score > bestScore) {
                bestScore = score;
                bestLoudMove = isQuiet ? Move.NONE : move;
            }
        }
        if (bestLoudMove != Move.NONE) {
            ranked[count++] = ((long) -bestScore << Integer.SIZE) | bestLoudMove;
        }
        Arrays.sort(ranked, 0, count);
        int[] shortlist = new int[Math.min(size, count)];
        Arrays.setAll(shortlist, index -> (int) ranked[index]);
        return shortlist;
    }

    private int[] movesFrom(Board board) {
        // Once the evaluator has seen this position, each move costs it one update rather than a rebuild.
        evaluator.evaluate(board);
        return board.legalMoves();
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
