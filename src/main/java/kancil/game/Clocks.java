package kancil.game;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.LongSupplier;
import kancil.board.Color;

/** Both sides' clocks, of which one may be running. With a time for each move they count up, and no flag falls. */
public final class Clocks {
    private static final double NANOS_PER_MILLI = 1e6;

    private final LongSupplier nanoClock;
    private final Map<Integer, SideClock[]> byPly = new HashMap<>();
    private SideClock[] sides = new SideClock[Color.COUNT];
    private OptionalInt running = OptionalInt.empty();
    private long sinceNanos;

    public Clocks(TimeControl control, LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
        Arrays.fill(sides, start(control));
    }

    public TimeControl control() {
        return sides[Color.WHITE].control();
    }

    public boolean countDown() {
        return !control().isPerMove();
    }

    /** Starts both clocks anew, unless only the time for each move changes. */
    public void setControl(TimeControl control) {
        if (control.isPerMove() && !countDown()) {
            Arrays.setAll(sides, color -> new SideClock(control, sides[color].leftMillis(), 0));
            byPly.clear();
        } else {
            reset(control);
        }
    }

    public void reset() {
        reset(control());
    }

    public SideClock of(int color) {
        return sides[color];
    }

    /** Sets one clock, which must be under the same time control as the other. */
    public void set(int color, SideClock clock) {
        charge();
        sides[color] = clock;
    }

    /** Runs one side's clock, or neither. */
    public void run(OptionalInt color) {
        charge();
        running = color;
    }

    /** Stops the clock of a side that has moved at {@code ply}, and gives it the time that it has earned. */
    public void press(int color, int ply) {
        run(OptionalInt.empty());
        byPly.put(ply, sides.clone());
        sides[color] = sides[color].pressed();
    }

    /** Puts the clocks back to when the move at {@code ply} was made. */
    public void rewindTo(int ply) {
        run(OptionalInt.empty());
        sides = byPly.getOrDefault(ply, sides).clone();
    }

    /** Returns the side whose clock is running and has run out. */
    public OptionalInt fallenFlag() {
        charge();
        return countDown() && running.isPresent() && sides[running.getAsInt()].leftMillis() <= 0
                ? running
                : OptionalInt.empty();
    }

    /** Returns what a side's clock shows. */
    public String reading(int color) {
        double seconds = sides[color].leftMillis() / 1000;
        return TimeControl.minutesAndSeconds((long) (countDown() ? Math.ceil(Math.max(0, seconds)) : -seconds));
    }

    private void reset(TimeControl control) {
        running = OptionalInt.empty();
        Arrays.fill(sides, start(control));
        byPly.clear();
    }

    private static SideClock start(TimeControl control) {
        return control.isPerMove() ? new SideClock(control, 0, 0) : SideClock.start(control);
    }

    private void charge() {
        long now = nanoClock.getAsLong();
        running.ifPresent(color ->
                sides[color] = sides[color].withLeft(sides[color].leftMillis() - (now - sinceNanos) / NANOS_PER_MILLI));
        sinceNanos = now;
    }
}
