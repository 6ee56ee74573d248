package kancil.xboard;

import static kancil.xboard.CommandException.requireNumber;

import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.io.Words;
import kancil.search.Clock;
import kancil.search.Limits;
import kancil.search.TimeBudget;

/** The engine's clock and limits. The client's {@code time} overrules our own reckoning whenever it comes. */
final class TimeControl {
    private static final double MILLIS_PER_CENTISECOND = 10;
    private static final double MILLIS_PER_SECOND = 1000;
    private static final double MILLIS_PER_MINUTE = 60_000;

    /** Minutes, perhaps seconds, and whatever a later version of the protocol may append. */
    private static final Pattern BASE = Pattern.compile("([0-9]++(?:\\.[0-9]++)?)(?::([0-9]++(?:\\.[0-9]++)?))?.*");

    private static final double WALL_CLOCK = -1;

    private final IntSupplier threads;

    // XBoard's default, for a client that names none.
    private int movesPerPeriod = 40;
    private double periodMillis = 5 * MILLIS_PER_MINUTE;

    private double incrementMillis;
    private int periodStartPly;

    /** Set by {@code st}, for which every move is a period whose rest is lost. */
    private boolean perMove;

    private double remainingMillis = periodMillis;
    private int depth = Limits.MAX_DEPTH;

    /** Nodes that count as a second; 0 for processor time, or {@link #WALL_CLOCK}. */
    private double nodeRate = WALL_CLOCK;

    TimeControl(IntSupplier threads) {
        this.threads = threads;
    }

    void newGame() {
        remainingMillis = periodMillis;
        depth = Limits.MAX_DEPTH;
        nodeRate = WALL_CLOCK;
        countMovesFromStart();
    }

    void countMovesFromStart() {
        periodStartPly = 0;
    }

    /** Obeys {@code level}, whose moves count from this ply. */
    void setLevel(Words words, int ply) {
        int moves = (int) requireNumber(words);
        Matcher base = BASE.matcher(words.next());
        double incrementSeconds = requireNumber(words);
        if (!base.matches()) {
            throw new CommandException("the base must be MINUTES or MINUTES:SECONDS");
        }
        double seconds = base.group(2) == null ? 0 : Double.parseDouble(base.group(2));
        perMove = false;
        movesPerPeriod = Math.max(0, moves);
        periodMillis = Double.parseDouble(base.group(1)) * MILLIS_PER_MINUTE + seconds * MILLIS_PER_SECOND;
        incrementMillis = incrementSeconds * MILLIS_PER_SECOND;
        periodStartPly = ply;
        remainingMillis = periodMillis;
    }

    void setSecondsPerMove(double seconds) {
        perMove = true;
        periodMillis = Math.max(0, seconds) * MILLIS_PER_SECOND;
        remainingMillis = periodMillis;
    }

    void setDepth(int plies) {
        depth = plies;
    }

    void setNodeRate(double nodesPerSecond) {
        nodeRate = nodesPerSecond < 0 ? WALL_CLOCK : nodesPerSecond;
    }

    void setRemaining(double centiseconds) {
        remainingMillis = centiseconds * MILLIS_PER_CENTISECOND;
    }

    double remainingMillis() {
        return remainingMillis;
    }

    /** Returns the limits of the engine's move at this ply. */
    Limits limits(int ply) {
        Limits capped = Limits.NONE.withDepth(depth);
        if (nodeRate > 0) {
            double millis = perMove
                    ? moveMillis()
                    : TimeBudget.of(capped.withClock(clock(ply, 1)), 0, false).softMillis();
            return capped.withNodes(Math.max(1, Math.round(millis * nodeRate / MILLIS_PER_SECOND)));
        }
        return perMove ? capped.withMoveMillis((long) (moveMillis() / pace())) : capped.withClock(clock(ply, pace()));
    }

    /** Charges the engine for its move at this ply, and pays what the move earns. */
    void charge(int ply, long millis, long nodes) {
        if (!perMove) {
            remainingMillis -= nodeRate > 0 ? nodes / nodeRate * MILLIS_PER_SECOND : (double) millis * pace();
            remainingMillis += incrementMillis + (movesToGo(ply) == 1 ? periodMillis : 0);
        }
    }

    /** Returns a search's time as the client counts it. */
    long centiseconds(long millis) {
        return (long) ((double) millis * pace() / MILLIS_PER_CENTISECOND);
    }

    // Processor time is taken to be the wall clock's on every thread, which it cannot exceed.
    private int pace() {
        return nodeRate == WALL_CLOCK ? 1 : threads.getAsInt();
    }

    // cutechess rounds less than a second down to "st 0", and gives the true allowance as "time".
    private double moveMillis() {
        return Math.max(0, periodMillis == 0 ? remainingMillis : Math.min(periodMillis, remainingMillis));
    }

    private Clock clock(int ply, int pace) {
        return new Clock((long) (remainingMillis / pace), (long) (incrementMillis / pace), movesToGo(ply));
    }

    private int movesToGo(int ply) {
        int made = Math.floorDiv(ply - periodStartPly, 2);
        return movesPerPeriod == 0 ? 0 : movesPerPeriod - Math.floorMod(made, movesPerPeriod);
    }
}
