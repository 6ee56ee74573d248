package kancil.search;

/** The chances of the side to move, per mille; they add up to 1000. */
public record Outlook(int win, int draw, int loss) {
    static final int CERTAIN = 1000;

    /** Returns the points to expect from the game, from 0 to 1. */
    public double expectedScore() {
        return (win + draw / 2.0) / CERTAIN;
    }
}
