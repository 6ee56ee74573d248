package kancil.eval.classical;

import kancil.eval.Evaluator;

/** How sums of weights become a score. The tuner's model repeats these steps in floating point. */
public final class Formula {
    /** The phase with all officers on the board; it falls to 0 with none. */
    public static final int FULL_PHASE = 24;

    /** The scale that leaves a score as it is. */
    public static final int FULL_SCALE = 128;

    /** With a lead above this in the quick terms, the slow terms and king danger are left out. */
    public static final int LAZY_LEAD = 1000;

    /** An attack on the king is worth its danger squared, over this: threats that combine outweigh their sum. */
    public static final int DANGER_DIVISOR = 512;

    public static final int MAX_DANGER = 1000;

    private Formula() {}

    static boolean isLazy(long quick, int phase) {
        return Math.abs(blend(quick, phase)) > LAZY_LEAD * FULL_PHASE;
    }

    // Division rounds toward zero, which treats both colours alike.
    static int taper(long score, int phase) {
        return blend(score, phase) / FULL_PHASE;
    }

    static long attack(long danger) {
        return Score.of(square(Score.middlegame(danger)), square(Score.endgame(danger)));
    }

    static int scaled(int score, int scale) {
        return limited(score * scale / FULL_SCALE);
    }

    static int limited(int score) {
        return Math.max(-Evaluator.LIMIT, Math.min(score, Evaluator.LIMIT));
    }

    private static int blend(long score, int phase) {
        return Score.middlegame(score) * phase + Score.endgame(score) * (FULL_PHASE - phase);
    }

    private static int square(int danger) {
        int bounded = Math.max(0, Math.min(danger, MAX_DANGER));
        return bounded * bounded / DANGER_DIVISOR;
    }
}
