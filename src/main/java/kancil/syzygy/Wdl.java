package kancil.syzygy;

/** The result of perfect play for the side to move, from worst to best. */
public enum Wdl {
    LOSS,
    /** A loss that the fifty-move rule turns into a draw. */
    BLESSED_LOSS,
    DRAW,
    /** A win that the fifty-move rule turns into a draw. */
    CURSED_WIN,
    WIN,
    /** The tables have no answer. It comes last, so that the best of several results is unknown if one of them is. */
    UNKNOWN;

    /** Returns the same result as the other side sees it. */
    public Wdl opposite() {
        return switch (this) {
            case LOSS -> WIN;
            case BLESSED_LOSS -> CURSED_WIN;
            case CURSED_WIN -> BLESSED_LOSS;
            case WIN -> LOSS;
            case DRAW, UNKNOWN -> this;
        };
    }

    /** Returns 1 for a win and -1 for a loss, with or without the fifty-move rule, and otherwise 0. */
    int sign() {
        return switch (this) {
            case WIN, CURSED_WIN -> 1;
            case LOSS, BLESSED_LOSS -> -1;
            case DRAW, UNKNOWN -> 0;
        };
    }

    boolean isDrawnByFiftyMoves() {
        return this == CURSED_WIN || this == BLESSED_LOSS;
    }

    boolean isAtLeast(Wdl other) {
        return compareTo(other) >= 0;
    }

    Wdl max(Wdl other) {
        return isAtLeast(other) ? this : other;
    }
}
