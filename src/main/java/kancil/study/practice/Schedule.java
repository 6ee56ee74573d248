package kancil.study.practice;

import java.time.Duration;
import java.time.Instant;

/**
 * When an item is due again, by Wozniak's SM-2: after a day, then six, and from then on after the last interval times
 * the item's easiness.
 *
 * @param streak the right answers since the last wrong one
 */
public record Schedule(int streak, double easiness, int days, Instant due) {
    private static final double FIRST_EASINESS = 2.5;
    private static final double LEAST_EASINESS = 1.3;
    private static final int SECOND_DAYS = 6;
    private static final int LONGEST_DAYS = 36_500;

    /** SM-2 repeats a missed item on the same day, until it is known. */
    private static final Duration AFTER_A_MISS = Duration.ofMinutes(10);

    /** How an item was answered. */
    public enum Grade {
        MISSED,
        HINTED,
        SOLVED
    }

    static Schedule dueAt(Instant when) {
        return new Schedule(0, FIRST_EASINESS, 0, when);
    }

    public boolean isDue(Instant now) {
        return !due.isAfter(now);
    }

    /** A right answer before its time shows nothing new, and changes nothing. */
    Schedule after(Grade grade, Instant now) {
        if (grade == Grade.MISSED) {
            return new Schedule(0, easiness, 0, now.plus(AFTER_A_MISS));
        }
        if (streak > 0 && !isDue(now)) {
            return this;
        }
        // SM-2 grades from 5 for a perfect answer; one that needed a hint is its 3.
        int shortfall = grade == Grade.HINTED ? 2 : 1;
        double eased = Math.max(LEAST_EASINESS, easiness + 0.1 - shortfall * (0.08 + shortfall * 0.02));
        int next = streak == 0 ? 1 : streak == 1 ? SECOND_DAYS : (int) Math.min(LONGEST_DAYS, Math.ceil(days * eased));
        return new Schedule(streak + 1, eased, next, now.plus(Duration.ofDays(next)));
    }
}
