package kancil.study.practice;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A line of the progress file: a card that was added or answered, or a game that was reviewed.
 *
 * @param at in seconds since 1970
 * @param grade none for a card that was only added
 * @param game names a reviewed game, so that a second review of it replaces the first
 */
record ProgressEvent(
        long at,
        @Nullable Card card,
        Schedule.@Nullable Grade grade,
        @Nullable String game,
        @Nullable Double accuracy) {
    private static final long LATEST = Instant.parse("9999-01-01T00:00:00Z").getEpochSecond();

    ProgressEvent {
        if (at < 0 || at > LATEST) {
            throw new IllegalArgumentException("no event has the time " + at);
        }
    }
}
