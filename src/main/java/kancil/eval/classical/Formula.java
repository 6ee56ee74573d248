package kancil.eval.classical;

import kancil.eval.Evaluator;

/** How sums of weights become a score. The tuner's model repeats these steps in floating point. */
public final class Formula {
    /** The phase with all officers on the board; it falls to 0 with none. */
    public static final int FULL_PHASE = 24;

    /** The scale that leaves a score as it is. None is larger, or winning material could lower a score. */
    public static final int FULL_SCALE = 128;

    /** In the middlegame an attack is worth its danger squared, over this: threats that combine outweigh their sum. */
    public static final int MIDDLEGAME_DANGER_DIVISOR = 512;

    /** In the endgame an attack is worth its danger over this. */
    public static final int ENDGAME_DANGER_DIVISOR = 4;

    public static final int MAX_DANGER = 1000;

    /** A lead this large mostly wins, and more adds less to the chances than it did before. */
    public static final int CLEAR_LEAD = 600;

    /** What lies beyond a clear lead is divided by this. */
    public static final int SURPLUS_DIVISOR = 3;

    /** With a lead above this in material, placement and pawns, the terms that need attack maps are left out. */
    private static final int LAZY_LEAD = 1500;

    private Formula() {}

    static boolean isLazy(long quick, int phase) {
        return Math.abs(blend(quick, phase)) > LAZY_LEAD * FULL_PHASE;
    }

    // Division rounds toward zero, which treats both colours alike.
    static int taper(long score, int phase) {
        return blend(score, phase) / FULL_PHASE;
    }

    static long attack(long danger) {
        return TaperedScore.of(
                square(TaperedScore.middlegame(danger)), TaperedScore.endgame(danger) / ENDGAME_DANGER_DIVISOR);
    }

    /** Returns the final score for a tapered sum. */
    static int finish(int sum, int scale) {
        int scaled = sum * scale / FULL_SCALE;
        int clear = Math.max(-CLEAR_LEAD, Math.min(scaled, CLEAR_LEAD));
        return limited(clear + (scaled - clear) / SURPLUS_DIVISOR);
    }

    static int limited(int score) {
        return Math.max(-Evaluator.LIMIT, Math.min(score, Evaluator.LIMIT));
    }

    private static int blend(long score, int phase) {
        return TaperedScore.middlegame(score) * phase + TaperedScore.endgame(score) * (FULL_PHASE - phase);
    }

    private static int square(int danger) {
        int bounded = Math.max(0, Math.min(danger, MAX_DANGER));
        return bounded * bounded / MIDDLEGAME_DANGER_DIVISOR;
    }
}
