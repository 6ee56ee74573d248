package kancil.study.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import kancil.notation.Fen;
import kancil.study.puzzle.PuzzleCsv;
import kancil.study.puzzle.RatedPuzzles;
import kancil.support.TestCalendar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearningTest {
    private final TestCalendar calendar = new TestCalendar();
    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void theRatingReproducesGlickmansExample() {
        Rating after = new Rating(1500, 200, 0.06)
                .after(List.of(
                        new Rating.Game(1400, 30, 1), new Rating.Game(1550, 100, 0), new Rating.Game(1700, 300, 0)));

        assertThat(after.value()).isCloseTo(1464.06, within(0.02));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void inAMonthMissedItemsReturnSoonerThanKnownOnes() throws IOException {
        ProgressStore store = store();
        store.add(card(Card.Kind.MISTAKE, "known", 0));
        store.add(card(Card.Kind.MISTAKE, "hard", 0));
        Map<String, List<Integer>> askedOn = Map.of("known", new ArrayList<>(), "hard", new ArrayList<>());

        for (int day = 0; day < 30; day++) {
            for (Card card : store.cards(Card.Kind.MISTAKE, true)) {
                List<Integer> days = askedOn.get(card.id());
                days.add(day);
                boolean misses = card.id().equals("hard") && days.size() % 3 == 0;
                store.record(card, misses ? Schedule.Grade.MISSED : Schedule.Grade.SOLVED);
            }
            calendar.pass(Duration.ofDays(1));
        }

        assertThat(askedOn.get("known")).containsExactly(0, 1, 7, 22);
        assertThat(askedOn.get("hard")).startsWith(0, 1, 7, 8, 9, 15, 16).hasSizeGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource({"1500,1", "1500,2", "1500,3", "900,4", "2200,5"})
    void aSimulatedPlayersRatingSettlesNearTheTruth(int strength, long seed) throws IOException {
        StringBuilder rows = new StringBuilder(PuzzleCsv.header() + "\n");
        for (int number = 0; number < 3000; number++) {
            rows.append(PuzzleCsv.row(card(Card.Kind.PUZZLE, "p" + number, 400 + number * 4 / 5), ""))
                    .append('\n');
        }
        InputFile file = InputFile.of(Files.writeString(folder.resolve("p.csv"), rows));
        ProgressStore store = store();
        SplittableRandom random = new SplittableRandom(seed);
        Exercise.Source puzzles = new RatedPuzzles(
                Optional.of(file), Dialect.STANDARD, Optional.empty(), store, random.split(), notices::add);

        for (int turn = 0; turn < 30 * 12; turn++) {
            Exercise exercise = puzzles.next().orElseThrow();
            Card card = exercise.card(exercise.start());
            boolean solves = random.nextDouble() < 1 / (1 + Math.pow(10, (card.rating() - strength) / 400.0));
            store.record(card, solves ? Schedule.Grade.SOLVED : Schedule.Grade.MISSED);
            calendar.pass(Duration.ofHours(2));
        }

        assertThat(store.rating().value()).isCloseTo(strength, within(100.0));
        assertThat(notices).isEmpty();
    }

    @Test
    void twoTerminalsLoseNothingOfEachOthers() throws IOException {
        IntStream.range(0, 2).parallel().forEach(terminal -> {
            ProgressStore store = store();
            for (int number = 0; number < 100; number++) {
                Card card = card(Card.Kind.MISTAKE, terminal + " " + number, 0);
                assertThatCode(() -> store.add(card)).doesNotThrowAnyException();
            }
        });

        assertThat(refreshed().cards(Card.Kind.MISTAKE, true)).hasSize(200);
        assertThat(notices).isEmpty();
    }

    @Test
    void aKillAnywhereInAWriteLosesOnlyThatEvent() throws IOException {
        store().add(card(Card.Kind.MISTAKE, "first", 0));
        long whole = Files.size(progress());
        store().add(card(Card.Kind.MISTAKE, "t\u00f6rn", 0));
        byte[] bytes = Files.readAllBytes(progress());

        for (int cut = (int) whole; cut < bytes.length - 1; cut += 7) {
            Files.write(progress(), Arrays.copyOf(bytes, cut));
            store().add(card(Card.Kind.MISTAKE, "later", 0));
            assertThat(refreshed().cards(Card.Kind.MISTAKE, true))
                    .extracting(Card::id)
                    .containsExactly("first", "later");
        }
    }

    @Test
    void aLaterVersionIsSetAsideAndNotWrittenOver() throws IOException {
        Files.writeString(progress(), "kancil progress 2\n{}\n");

        store().add(card(Card.Kind.MISTAKE, "new", 0));

        assertThat(notices).singleElement().asString().contains("set aside as progress.txt.unreadable-1");
        assertThat(folder.resolve("progress.txt.unreadable-1")).hasContent("kancil progress 2\n{}");
    }

    private Path progress() {
        return folder.resolve("progress.txt");
    }

    private ProgressStore store() {
        return new ProgressStore(progress(), calendar, notices::add);
    }

    private ProgressStore refreshed() throws IOException {
        ProgressStore store = store();
        store.refresh();
        return store;
    }

    private static Card card(Card.Kind kind, String id, int rating) {
        return new Card(kind, id, "", Fen.STANDARD, "e2e4 e7e5", rating, 80, List.of());
    }
}
