package kancil.search;

/**
 * The time for one move.
 *
 * @param softMillis after about this long, no new iteration starts
 * @param hardMillis after this long, the search stops wherever it is
 */
public record TimeBudget(double softMillis, double hardMillis) {
    /** With no period, the part of the clock to spend is one in this many. */
    private static final int EXPECTED_MOVES = 21;

    private static final double INCREMENT_SHARE = 0.75;
    private static final double HARD_TO_SOFT = 4.5;

    /** Stays on the clock, so that a pause of the JVM or of the machine does not lose the game. */
    private static final double RESERVE_MILLIS = 150;

    /** A clock that is never added to must also pay for all the moves that are made at once in the end. */
    private static final double SUDDEN_DEATH_RESERVE_MILLIS = 400;

    /** Without the reserve, a clock spares this part: enough for a few plies, and less than a small increment. */
    private static final double LEAST_SPARE_SHARE = 1.0 / 32;

    // The most of the spare time that one move may take: more when a new period follows at once.
    private static final double LARGEST_SHARE = 0.5;
    private static final double LARGEST_SHARE_OF_LAST_MOVE = 0.75;

    /** Time pondered is often time saved, so each move may take more. */
    private static final double PONDER_FACTOR = 1.2;

    /** Plans a move. {@code overheadMillis} is what passes between our move and the stop of our clock. */
    public static TimeBudget of(Limits limits, int overheadMillis, boolean ponders) {
        double fixed = (double) limits.moveMillis() - Math.min(overheadMillis, limits.moveMillis() / 2.0);
        if (limits.clock().isEmpty()) {
            return new TimeBudget(Double.POSITIVE_INFINITY, fixed);
        }
        Clock clock = limits.clock().get();
        double available = Math.max(0, (double) clock.remainingMillis() - overheadMillis);
        boolean isSuddenDeath = clock.incrementMillis() <= 0 && clock.movesToGo() <= 0;
        double reserve = isSuddenDeath ? SUDDEN_DEATH_RESERVE_MILLIS : RESERVE_MILLIS;
        double spare = Math.max(available - reserve, available * LEAST_SPARE_SHARE);
        // Iterations overshoot the soft limit, so a period is planned as if it had one more move.
        int moves = clock.movesToGo() > 0 ? Math.min(EXPECTED_MOVES, clock.movesToGo()) + 1 : EXPECTED_MOVES;
        double soft = spare / moves + INCREMENT_SHARE * Math.max(0, clock.incrementMillis());
        soft *= ponders ? PONDER_FACTOR : 1;

        // The increment comes only after the move, so the cap leaves it out.
        double cap = spare * (clock.movesToGo() == 1 ? LARGEST_SHARE_OF_LAST_MOVE : LARGEST_SHARE);
        double hard = Math.min(fixed, Math.min(cap, soft * HARD_TO_SOFT));
        return new TimeBudget(Math.min(soft, hard), hard);
    }
}
