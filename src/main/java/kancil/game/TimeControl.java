package kancil.game;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.io.Words;

/**
 * The time that a side is given.
 *
 * @param moves in each period, or 0 if one period lasts the game
 * @param isPerMove whether the period is a single move, and what is left of it is lost
 */
public record TimeControl(int moves, long periodMillis, long incrementMillis, boolean isPerMove) {
    private static final double MILLIS_PER_SECOND = 1000;
    private static final int SECONDS_PER_MINUTE = 60;

    /** Minutes, perhaps seconds, and whatever a later version of XBoard's protocol may append. */
    private static final Pattern BASE = Pattern.compile("([0-9]*+\\.?+[0-9]*+)(?::([0-9]++(?:\\.[0-9]++)?))?.*");

    public static TimeControl suddenDeath(long millis) {
        return new TimeControl(0, millis, 0, false);
    }

    public static TimeControl perMove(double seconds) {
        return new TimeControl(1, millis(Math.max(0, seconds)), 0, true);
    }

    /**
     * Reads the words of {@code level}: the moves, the base as {@code MINUTES} or {@code MINUTES:SECONDS}, and the
     * increment in seconds.
     *
     * @throws IllegalArgumentException with what is needed, if a word is not that
     */
    public static TimeControl ofLevel(String moves, String base, String increment) {
        Matcher parts = BASE.matcher(base);
        int count = (int) number(moves);
        long incrementMillis = millis(number(increment));
        if (!parts.matches() || Words.number(parts.group(1)).isEmpty()) {
            throw new IllegalArgumentException("the base must be MINUTES or MINUTES:SECONDS");
        }
        double seconds =
                number(parts.group(1)) * SECONDS_PER_MINUTE + number(Objects.requireNonNullElse(parts.group(2), "0"));
        return new TimeControl(Math.max(0, count), millis(seconds), incrementMillis, false);
    }

    /** Returns the value of PGN's {@code TimeControl} tag, such as {@code 600+5} or {@code 40/7200}. */
    public String tag() {
        return (moves == 0 ? "" : moves + "/")
                + seconds(periodMillis)
                + (incrementMillis == 0 ? "" : "+" + seconds(incrementMillis));
    }

    /** Returns the time control in words. */
    @Override
    public String toString() {
        if (isPerMove) {
            return seconds(periodMillis) + " s a move";
        }
        return (moves == 0 ? "The game" : moves + " moves") + " in " + minutesAndSeconds(periodMillis / 1000)
                + (incrementMillis == 0 ? "" : " plus " + seconds(incrementMillis) + " s a move");
    }

    static String minutesAndSeconds(long seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
    }

    private static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
    }

    private static long millis(double seconds) {
        return Math.round(seconds * MILLIS_PER_SECOND);
    }

    private static double number(String word) {
        return Words.number(word).orElseThrow(() -> new IllegalArgumentException("a number is needed"));
    }
}
