package kancil.engine;

import kancil.board.Board;
import kancil.search.Score;

/** When Kancil takes a draw that is offered. */
public final class DrawPolicy {
    // A level game is worth playing on until it is this old, or has this few men left.
    private static final int LATE_MOVE_NUMBER = 30;
    private static final int FEW_MEN = 10;

    // The best score, in centipawns, at which a draw is taken early and late in the game.
    private static final int EARLY_DRAW_SCORE = -100;
    private static final int LATE_DRAW_SCORE = 10;

    private DrawPolicy() {}

    /**
     * Weighs an offer.
     *
     * @param ours the score for Kancil, whichever side is to move
     * @param respect what the opponent's strength adds to the worth of a draw, in centipawns
     */
    public static boolean accepts(Board board, Score ours, int respect) {
        if (ours.isMate()) {
            return ours.value() <= 0;
        }
        boolean late = board.fullmoveNumber() >= LATE_MOVE_NUMBER || Long.bitCount(board.occupied()) <= FEW_MEN;
        return ours.value() <= respect + (late ? LATE_DRAW_SCORE : EARLY_DRAW_SCORE);
    }
}
