package kancil.eval.classical;

/**
 * A middlegame and an endgame value in one long, so that one addition or multiplication serves both. Each has 32 bits,
 * which no setup can overflow.
 */
final class TaperedScore {
    private TaperedScore() {}

    static long of(int middlegame, int endgame) {
        return ((long) endgame << Integer.SIZE) + middlegame;
    }

    static int middlegame(long score) {
        return (int) score;
    }

    static int endgame(long score) {
        return (int) ((score - middlegame(score)) >> Integer.SIZE);
    }
}
