package kancil.eval;

import kancil.board.Board;

/** Scores positions for one thread. An evaluator may cache, but its score depends on the position alone. */
public interface Evaluator {
    /** No score is further from zero, so that none can be mistaken for a mate or a tablebase result. */
    int LIMIT = 20_000;

    /** Returns the score for the side to move, in centipawns, without allocating. */
    int evaluate(Board board);
}
