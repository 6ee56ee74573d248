package kancil.study.review;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The marks that a move can get, the worst first. The rule for bad moves is lichess's. */
public enum Verdict {
    BLUNDER(4, 0.3),
    MISTAKE(2, 0.2),
    INACCURACY(6, 0.1),
    /** The one move that is no mistake, and hard to see. */
    ONLY_MOVE(1, 0);

    // A mate that is missed or allowed matters less in a game that is decided anyway.
    private static final int DECIDED_CENTIPAWNS = 700;
    private static final int HOPELESS_CENTIPAWNS = 1000;

    private final int glyph;
    private final double leastLoss;

    Verdict(int glyph, double leastLoss) {
        this.glyph = glyph;
        this.leastLoss = leastLoss;
    }

    /** Judges a move by the scores before and after it. A move that loses too little gets no verdict. */
    public static Optional<Verdict> of(Eval before, Eval after) {
        int mover = before.sideToMove();
        int opponent = after.sideToMove();
        if (before.hasMate(mover) && !after.hasMate(mover)) {
            return Optional.of(ofMate(after, mover));
        }
        if (after.hasMate(opponent) && !before.hasMate(opponent)) {
            return Optional.of(ofMate(before, opponent));
        }
        double drop = drop(before, after);
        return Stream.of(BLUNDER, MISTAKE, INACCURACY)
                .filter(verdict -> drop >= verdict.leastLoss)
                .findFirst();
    }

    /** Returns the winning chances that a move gives away. A mate missed or allowed costs at least its grade. */
    public static double loss(Eval before, Eval after) {
        return Math.max(
                drop(before, after), of(before, after).map(Verdict::leastLoss).orElse(0.0));
    }

    /** Returns {@code ??}, {@code ?}, {@code ?!} or {@code !}. */
    public String mark() {
        return Remarks.symbol(List.of(glyph));
    }

    /** Returns PGN's number for the mark. */
    public int glyph() {
        return glyph;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Returns the drop in winning chances from which a move gets this verdict. */
    public double leastLoss() {
        return leastLoss;
    }

    public boolean isBad() {
        return this != ONLY_MOVE;
    }

    /** Tells whether this is a mistake or a blunder. */
    public boolean isSerious() {
        return this == MISTAKE || this == BLUNDER;
    }

    private static double drop(Eval before, Eval after) {
        return before.chances(before.sideToMove()) - after.chances(before.sideToMove());
    }

    private static Verdict ofMate(Eval other, int sideWithMate) {
        if (other.score().isMate() || other.value(sideWithMate) <= DECIDED_CENTIPAWNS) {
            return BLUNDER;
        }
        return other.value(sideWithMate) <= HOPELESS_CENTIPAWNS ? MISTAKE : INACCURACY;
    }
}
