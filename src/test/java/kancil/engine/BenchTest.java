package kancil.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BenchTest {
    /** The one place that holds the count. A commit that means to change the search or the evaluation changes it. */
    private static final long NODES = 518_321;

    @Test
    void theSearchVisitsThePinnedNumberOfNodes() {
        try (Engine engine = new Engine(notice -> {})) {
            assertThat(engine.bench(Bench.DEFAULT_DEPTH).nodes()).isEqualTo(NODES);
        }
    }
}
