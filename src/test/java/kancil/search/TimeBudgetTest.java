package kancil.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeBudgetTest {
    private static final int OVERHEAD = 30;

    @Test
    void noClockIsEverOverdrawn() {
        Random random = new Random(1);
        for (int trial = 0; trial < 10_000; trial++) {
            Clock clock = new Clock(
                    random.nextLong() >> random.nextInt(64), random.nextInt(-100, 60_000), random.nextInt(-1, 50));
            TimeBudget budget = TimeBudget.of(Limits.NONE.withClock(clock), OVERHEAD, random.nextBoolean());
            assertThat(budget.hardMillis()).isBetween(0.0, Math.max(0, (double) clock.remainingMillis() - OVERHEAD));
            assertThat(budget.softMillis()).isBetween(0.0, budget.hardMillis());
        }
    }

    @ParameterizedTest
    @CsvSource({"500, 5", "1000, 10", "2000, 20", "60000, 1000"})
    void aLongGameOfSlowMovesLeavesTimeForAPause(long start, long increment) {
        long remaining = start;
        for (int move = 0; move < 300; move++) {
            Limits limits = Limits.NONE.withClock(new Clock(remaining, increment, 0));
            remaining -= (long) Math.ceil(TimeBudget.of(limits, OVERHEAD, true).hardMillis());
            assertThat(remaining).isGreaterThan(100);
            remaining += increment;
        }
    }

    @Test
    void theReserveComesBackThoughEveryMoveArrivesLate() {
        int lateMillis = 2;
        long remaining = 40;
        for (int move = 0; move < 100; move++) {
            Limits limits = Limits.NONE.withClock(new Clock(remaining, 5, 0));
            remaining += 5
                    - lateMillis
                    - (long) Math.ceil(TimeBudget.of(limits, OVERHEAD, false).hardMillis());
        }
        assertThat(remaining).isGreaterThan(150);
    }

    @Test
    void suddenDeathLastsThoughEveryMoveArrivesLate() {
        int lateMillis = 3;
        double remaining = 1000;
        for (int move = 0; move < 100; move++) {
            Limits limits = Limits.NONE.withClock(new Clock((long) remaining, 0, 0));
            remaining -= lateMillis + TimeBudget.of(limits, OVERHEAD, false).softMillis();
        }
        assertThat(remaining).isGreaterThan(100);
    }

    @ParameterizedTest
    @CsvSource({"60000, 0, 0", "10000, 100, 0", "60000, 0, 40"})
    void fortyMovesUseMostOfTheClock(long start, long increment, int period) {
        long remaining = start;
        for (int move = 0; move < 40; move++) {
            Clock clock = new Clock(remaining, increment, period == 0 ? 0 : period - move);
            remaining -= (long)
                    TimeBudget.of(Limits.NONE.withClock(clock), OVERHEAD, false).softMillis();
            remaining += increment;
        }
        assertThat(remaining).isBetween(start / 100, start / 4);
    }
}
