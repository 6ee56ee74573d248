package kancil.console;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import kancil.board.Color;
import kancil.search.Clock;
import kancil.search.Limits;
import org.jspecify.annotations.Nullable;

/** The time control and both clocks. With a time for each move they count up, and no flag falls. */
final class Clocks {
    private static final long DEFAULT_MOVE_MILLIS = 5000;

    /** {@code baseMillis} for each {@code moves} moves, or for the game if that is 0. */
    record Level(int moves, long baseMillis, long incrementMillis) {}

    private record Dial(long givenMillis, long usedNanos, int moves) {
        long usedMillis() {
            return TimeUnit.NANOSECONDS.toMillis(usedNanos);
        }

        long leftMillis() {
            return givenMillis - usedMillis();
        }
    }

    private final LongSupplier nanoClock;
    private final Map<Integer, Dial[]> dialsByPly = new HashMap<>();
    private Dial[] dials = dialsWith(0);
    private @Nullable Level level;
    private long moveMillis = DEFAULT_MOVE_MILLIS;
    private int depth = Limits.MAX_DEPTH;
    private OptionalInt running = OptionalInt.empty();
    private long sinceNanos;

    Clocks(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
    }

    void setLevel(Level wanted) {
        level = wanted;
        reset();
    }

    void setMoveMillis(long millis) {
        level = null;
        moveMillis = millis;
    }

    void setDepth(int plies) {
        depth = plies;
    }

    /** Sets one clock. If there was only a time for each move, both sides get this much for the game. */
    void setLeft(int color, long millis) {
        if (level == null) {
            setLevel(new Level(0, millis, 0));
        }
        charge();
        dials[color] = new Dial(millis, 0, dials[color].moves);
    }

    void reset() {
        running = OptionalInt.empty();
        dials = dialsWith(level == null ? 0 : level.baseMillis);
        dialsByPly.clear();
    }

    /** Runs one side's clock, or neither. */
    void run(OptionalInt color) {
        charge();
        running = color;
    }

    /** Stops the clock of a side that has moved at {@code ply}, and gives it the time that it has earned. */
    void press(int color, int ply) {
        run(OptionalInt.empty());
        dialsByPly.put(ply, dials.clone());
        Dial dial = dials[color];
        long earned = 0;
        if (level != null) {
            boolean periodEnds = level.moves > 0 && (dial.moves + 1) % level.moves == 0;
            earned = level.incrementMillis + (periodEnds ? level.baseMillis : 0);
        }
        dials[color] = new Dial(dial.givenMillis + earned, dial.usedNanos, dial.moves + 1);
    }

    /** Puts the clocks back to when the move at {@code ply} was made. */
    void rewindTo(int ply) {
        run(OptionalInt.empty());
        dials = dialsByPly.getOrDefault(ply, dials).clone();
    }

    /** Returns the side whose clock is running and has run out. */
    OptionalInt fallenFlag() {
        charge();
        return level != null && running.isPresent() && dials[running.getAsInt()].leftMillis() <= 0
                ? running
                : OptionalInt.empty();
    }

    Limits limitsForMove(int color) {
        if (level == null) {
            return limitsForStudy();
        }
        Dial dial = dials[color];
        int movesToGo = level.moves == 0 ? 0 : level.moves - dial.moves % level.moves;
        return depthLimit().withClock(new Clock(dial.leftMillis(), level.incrementMillis, movesToGo));
    }

    /** Returns the limits for a position outside the game: the last time for each move, and the depth. */
    Limits limitsForStudy() {
        return depthLimit().withMoveMillis(moveMillis);
    }

    Limits depthLimit() {
        return Limits.NONE.withDepth(depth);
    }

    /** Returns what a side's clock shows. */
    String reading(int color) {
        long seconds = level == null
                ? dials[color].usedMillis() / 1000
                : (Math.max(0, dials[color].leftMillis()) + 999) / 1000;
        return minutesAndSeconds(seconds);
    }

    boolean countDown() {
        return level != null;
    }

    /** Returns the time control in words. */
    String control() {
        String cap = depth == Limits.MAX_DEPTH ? "" : ", to depth " + depth + " at most";
        if (level == null) {
            return seconds(moveMillis) + " a move" + cap;
        }
        return (level.moves == 0 ? "The game" : level.moves + " moves") + " in "
                + minutesAndSeconds(level.baseMillis / 1000)
                + (level.incrementMillis == 0 ? "" : " plus " + seconds(level.incrementMillis) + " a move") + cap;
    }

    private void charge() {
        long now = nanoClock.getAsLong();
        running.ifPresent(color -> dials[color] =
                new Dial(dials[color].givenMillis, dials[color].usedNanos + now - sinceNanos, dials[color].moves));
        sinceNanos = now;
    }

    private static Dial[] dialsWith(long millis) {
        Dial[] both = new Dial[Color.COUNT];
        Arrays.fill(both, new Dial(millis, 0, 0));
        return both;
    }

    private static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
    }

    private static String minutesAndSeconds(long seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }
}
