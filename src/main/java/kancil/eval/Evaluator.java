package kancil.eval;

import kancil.board.Board;

/** Scores positions for one thread. An evaluator may cache, but its score depends on the position alone. */
public interface Evaluator {
    /** No score is further from zero, so that none can be mistaken for a mate or a tablebase result. */
    int LIMIT = 20_000;

    /** The score of an ending that is known to be drawn. The search adds nothing that it has learnt elsewhere. */
    int KNOWN_DRAW = 0;

    /** Returns the score for the side to move, in centipawns, without allocating. */
    int evaluate(Board board);
}
