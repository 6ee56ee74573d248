package kancil.game;

import kancil.search.Clock;

/**
 * One side's clock at one moment.
 *
 * @param leftMillis may be below zero
 * @param moves those made under this time control
 */
public record SideClock(TimeControl control, double leftMillis, int moves) {
    public static SideClock start(TimeControl control) {
        return new SideClock(control, (double) control.periodMillis(), 0);
    }

    public SideClock withLeft(double millis) {
        return new SideClock(control, millis, moves);
    }

    public SideClock withMoves(int made) {
        return new SideClock(control, leftMillis, made);
    }

    /** Returns the clock after a move, with the time that the move has earned. */
    public SideClock pressed() {
        double earned = (double) control.incrementMillis() + (double) (movesToGo() == 1 ? control.periodMillis() : 0);
        return new SideClock(control, control.isPerMove() ? leftMillis : leftMillis + earned, moves + 1);
    }

    /** Returns the moves until more time is given, or 0 if none will be. */
    public int movesToGo() {
        return control.moves() == 0 ? 0 : control.moves() - Math.floorMod(moves, control.moves());
    }

    /** Returns the clock for a search whose time counts {@code pace} times over. */
    public Clock forSearch(int pace) {
        return new Clock((long) (leftMillis / pace), control.incrementMillis() / pace, movesToGo());
    }
}
