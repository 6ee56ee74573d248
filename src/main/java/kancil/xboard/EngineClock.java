package kancil.xboard;

import java.util.OptionalInt;
import java.util.function.IntSupplier;
import kancil.game.SideClock;
import kancil.game.TimeControl;
import kancil.io.Words;
import kancil.search.Limits;
import kancil.search.TimeBudget;

/** The engine's clock and limits. The client's {@code time} overrules our own reckoning whenever it comes. */
final class EngineClock {
    private static final double MILLIS_PER_CENTISECOND = 10;
    private static final double MILLIS_PER_SECOND = 1000;
    private static final double WALL_CLOCK = -1;

    private final IntSupplier threads;

    /** XBoard's default, for a client that names none. */
    private SideClock clock = SideClock.start(TimeControl.ofLevel("40", "5", "0"));

    private int periodStartPly;

    /** The ply of the engine's last move, if the clock has been reckoned from it and not yet been overruled. */
    private OptionalInt reckonedPly = OptionalInt.empty();

    private int depth = Limits.MAX_DEPTH;

    /** Nodes that count as a second; 0 for processor time, or {@link #WALL_CLOCK}. */
    private double nodeRate = WALL_CLOCK;

    EngineClock(IntSupplier threads) {
        this.threads = threads;
    }

    void newGame() {
        clock = SideClock.start(clock.control());
        depth = Limits.MAX_DEPTH;
        nodeRate = WALL_CLOCK;
        countMovesFrom(0);
    }

    void countMovesFrom(int ply) {
        periodStartPly = ply;
        reckonedPly = OptionalInt.empty();
    }

    /** Obeys {@code level}, whose moves count from this ply. */
    void setLevel(Words words, int ply) {
        try {
            clock = SideClock.start(TimeControl.ofLevel(words.next(), words.next(), words.next()));
        } catch (IllegalArgumentException refused) {
            throw new CommandException(String.valueOf(refused.getMessage()));
        }
        countMovesFrom(ply);
    }

    void setSecondsPerMove(double seconds) {
        clock = SideClock.start(TimeControl.perMove(seconds));
    }

    void setDepth(int plies) {
        depth = plies;
    }

    void setNodeRate(double nodesPerSecond) {
        nodeRate = nodesPerSecond < 0 ? WALL_CLOCK : nodesPerSecond;
    }

    /** Clients count the moves of a period differently from a set-up position, so a jump of the clock is followed. */
    void setRemaining(double centiseconds) {
        double millis = centiseconds * MILLIS_PER_CENTISECOND;
        TimeControl control = clock.control();
        if (reckonedPly.isPresent() && control.moves() > 1 && control.periodMillis() > 0) {
            long periods = Math.round((millis - clock.leftMillis()) / (double) control.periodMillis());
            int nextPly = reckonedPly.getAsInt() + 2;
            if (periods == 1 && clock.movesToGo() == 1) {
                periodStartPly = nextPly;
            } else if (periods == -1 && clock.movesToGo() == control.moves()) {
                periodStartPly = nextPly + 2;
            }
        }
        reckonedPly = OptionalInt.empty();
        clock = clock.withLeft(millis);
    }

    double remainingMillis() {
        return clock.leftMillis();
    }

    /** Returns the limits of the engine's move at this ply. */
    Limits limits(int ply) {
        Limits capped = Limits.NONE.withDepth(depth);
        boolean perMove = clock.control().isPerMove();
        if (nodeRate > 0) {
            double millis = perMove
                    ? moveMillis()
                    : TimeBudget.of(capped.withClock(at(ply).forSearch(1)), 0, false)
                            .softMillis();
            return capped.withNodes(Math.max(1, Math.round(millis * nodeRate / MILLIS_PER_SECOND)));
        }
        return perMove
                ? capped.withMoveMillis((long) (moveMillis() / pace()))
                : capped.withClock(at(ply).forSearch(pace()));
    }

    /** Charges the engine for its move at this ply, and pays what the move earns. */
    void charge(int ply, long millis, long nodes) {
        if (!clock.control().isPerMove()) {
            double spent = nodeRate > 0 ? nodes / nodeRate * MILLIS_PER_SECOND : (double) millis * pace();
            clock = at(ply).withLeft(clock.leftMillis() - spent).pressed();
            reckonedPly = OptionalInt.of(ply);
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
        double allowed = (double) clock.control().periodMillis();
        return Math.max(0, allowed == 0 ? clock.leftMillis() : Math.min(allowed, clock.leftMillis()));
    }

    private SideClock at(int ply) {
        return clock.withMoves(Math.floorDiv(ply - periodStartPly, 2));
    }
}
