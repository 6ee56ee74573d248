package kancil.search;

/**
 * What a position is worth to the side to move.
 *
 * @param value centipawns, of which 100 is an even chance of winning, or the moves to mate: negative when being mated, and 0 when mated already
 */
public record Score(boolean isMate, int value) {
    public static Score centipawns(int centipawns) {
        return new Score(false, centipawns);
    }

    public static Score mateIn(int moves) {
        return new Score(true, moves);
    }

    /** Returns the score as UCI gives it: {@code cp 35} or {@code mate -3}. */
    @Override
    public String toString() {
        return (isMate ? "mate " : "cp ") + value;
    }
}
