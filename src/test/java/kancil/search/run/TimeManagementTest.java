package kancil.search.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class TimeManagementTest {
    private static final int DEPTH = 12;
    private static final double STEADY = factorAfter(depth -> 1, depth -> 20, 0.7);

    @Test
    void aSteadyChoiceSavesTimeAndAChangeOfMindTakesMore() {
        assertThat(STEADY).isLessThan(1);
        assertThat(factorAfter(depth -> depth, depth -> 20, 0.7)).isGreaterThan(1);
    }

    @Test
    void aFallingScoreTakesMoreTimeAndARisingOneLess() {
        assertThat(factorAfter(depth -> 1, depth -> -10 * depth, 0.7)).isGreaterThan(STEADY);
        assertThat(factorAfter(depth -> 1, depth -> 10 * depth, 0.7)).isLessThan(STEADY);
    }

    @Test
    void aMoveWhoseRivalsAreRefutedCheaplyTakesLess() {
        assertThat(factorAfter(depth -> 1, depth -> 20, 0.98)).isPositive().isLessThan(STEADY);
    }

    private static double factorAfter(IntUnaryOperator moveAt, IntUnaryOperator scoreAt, double bestMoveShare) {
        TimeManagement time = new TimeManagement();
        double factor = 0;
        for (int depth = 1; depth <= DEPTH; depth++) {
            factor = time.update(depth, moveAt.applyAsInt(depth), scoreAt.applyAsInt(depth), bestMoveShare);
        }
        return factor;
    }
}
