package kancil.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchResourcesTest {
    @ParameterizedTest
    @CsvSource({
        "1, 0, 1, 1",
        "1, 30, 8, 2",
        "1, 500, 128, 4",
        "1, 3000, 1000, 4",
        "1, Infinity, 1000, 4",
        "8, 0, 8, 1",
        "8, 45, 8, 2"
    })
    void buildsNoMoreThanTheBudgetCovers(int standingMegabytes, double budgetMillis, int megabytes, int threads) {
        Settings defaults = Settings.defaults(Assertions::fail, 1);
        try (SearchResources resources = new SearchResources(new Heap(false), Assertions::fail, Assertions::fail)) {
            resources.searcherFor(defaults.with(Options.HASH, standingMegabytes));
            Settings wanted = defaults.with(Options.HASH, 1000).with(Options.THREADS, 4);
            Settings affordable = resources.affordable(wanted, budgetMillis);
            assertThat(affordable.get(Options.HASH)).isEqualTo(megabytes);
            assertThat(affordable.threads()).isEqualTo(threads);
        }
    }
}
