package kancil.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.eval.nnue.NetworkFile;
import kancil.notation.Fen;
import kancil.notation.San;
import kancil.search.Clock;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.SearchControl;
import kancil.search.SearchListener;
import kancil.support.TestClock;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
    private static final Limits SHORT = Limits.NONE.withDepth(6);
    private static final Environment ENVIRONMENT = new Environment(new TestClock(), Duration.ofMillis(200), 1);

    private final List<String> notices = new CopyOnWriteArrayList<>();
    private final Engine engine = new Engine(notices::add, ENVIRONMENT);

    @BeforeEach
    void useASmallTable() {
        engine.set(Options.HASH, "1");
    }

    @AfterEach
    void noNoticeIsUnexplained() {
        engine.close();
        assertThat(notices).isEmpty();
    }

    @Test
    void theWarmUpChangesNoResult() {
        engine.warmUp();
        engine.awaitReady();
        try (Engine cold = new Engine(notices::add)) {
            cold.set(Options.HASH, "1");
            assertSame(engine.search(Board.standard(), SHORT), cold.search(Board.standard(), SHORT));
        }
    }

    @Test
    void switchingEvaluatorsLeavesNoScoreOfTheOther() {
        Report neural = engine.search(Board.standard(), SHORT);
        engine.set(Options.EVALUATION, "classical");
        assertThat(engine.search(Board.standard(), SHORT).nodes()).isNotEqualTo(neural.nodes());
        engine.set(Options.EVALUATION, "Neural");
        assertSame(engine.search(Board.standard(), SHORT), neural);
    }

    @Test
    void theBenchIgnoresWhatCameBefore() {
        long nodes = engine.bench(4).nodes();
        engine.set(Options.THREADS, "2");
        engine.search(Board.standard(), SHORT);
        assertThat(engine.bench(4).summary()).matches(nodes + " nodes [1-9][0-9]* nps");
    }

    @Test
    void aRefusedValueLeavesTheOldOne(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> engine.set(Options.HASH, "0"))
                .hasMessageContaining("Hash must be a whole number from 1");
        assertThat(engine.get(Options.HASH)).isEqualTo(1);

        Path whole = folder.resolve("whole.knet");
        NetworkFile.write(NetworkFile.shipped(), whole);
        Path cut = Files.write(folder.resolve("cut.knet"), Arrays.copyOf(Files.readAllBytes(whole), 5000));
        engine.set(Options.EVAL_FILE, whole.toString());
        assertThatThrownBy(() -> engine.set(Options.EVAL_FILE, cut.toString()))
                .hasMessageContaining("cut.knet is cut short");
        assertThat(engine.get(Options.EVAL_FILE)).isEqualTo(whole.toString());
    }

    @Test
    void theSameNetworkAgainKeepsWhatWasLearnt(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("same.knet");
        NetworkFile.write(NetworkFile.shipped(), file);
        engine.set(Options.EVAL_FILE, file.toString());
        long first = engine.search(Board.standard(), Limits.NONE.withDepth(8)).nodes();
        engine.set(Options.EVAL_FILE, file.toString());

        assertThat(engine.search(Board.standard(), Limits.NONE.withDepth(8)).nodes())
                .isNotEqualTo(first);
    }

    @Test
    void theBookIsOffUntilAskedForAndNeverUsedInAnalysis() {
        assertThat(engine.search(Board.standard(), SHORT).nodes()).isPositive();
        engine.set(Options.OWN_BOOK, "true");
        Report fromBook = engine.search(Board.standard(), SHORT);
        assertThat(fromBook.nodes()).isZero();
        assertThat(engine.bookMoves(Board.standard()))
                .extracting(BookShare::move)
                .contains(fromBook.bestMove());
        assertThat(engine.search(Board.standard(), SHORT.withMateMoves(1)).nodes())
                .isPositive();
    }

    @Test
    void aFileThatIsNoBookGetsOneNoticeAndSearchedMoves(@TempDir Path folder) throws IOException {
        engine.set(Options.OWN_BOOK, "true");
        engine.set(
                Options.BOOK_FILE,
                Files.writeString(folder.resolve("book.zip"), "PK\3\4 and so on")
                        .toString());
        assertThat(engine.search(Board.standard(), SHORT).nodes()).isPositive();
        assertThat(engine.search(Board.standard(), SHORT).nodes()).isPositive();
        assertThat(notices).singleElement().asString().contains("book.zip");
        notices.clear();
    }

    @Test
    void aLevelNeedsNoClockAndVariesItsGames() {
        engine.set(Options.LIMIT_STRENGTH, "true");
        assertThat(IntStream.range(0, 30)
                        .map(game -> {
                            engine.newGame();
                            return engine.search(Board.standard(), Limits.NONE).bestMove();
                        })
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void aPingBetweenMovesDoesNotMakeALevelForget() {
        assertThat(nodesOfSecondSearchAtALevel(Engine::awaitReady))
                .isEqualTo(nodesOfSecondSearchAtALevel(undisturbed -> {}))
                .isNotEqualTo(nodesOfSecondSearchAtALevel(Engine::newGame));
    }

    @Test
    void aMateSearchThatMayNeverEndGivesWayToTheNextSearch() {
        SearchControl hopeless = engine.go(Board.standard(), Limits.NONE.withMateMoves(2), SearchListener.NONE);
        engine.search(Board.standard(), SHORT);
        assertThat(hopeless.isStopRequested()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"8/8/8/3k4/8/8/8/R3K3 w - -", "7r/8/8/8/4K3/8/8/k7 b - -"})
    void levelOneThousandMatesWithKingAndRook(String fen) {
        engine.set(Options.LIMIT_STRENGTH, "true");
        engine.set(Options.ELO, "1000");
        Board board = Fen.parse(fen);
        try (Engine defender = new Engine(notices::add)) {
            while (Outcome.of(board).isEmpty()) {
                Report report =
                        board.ply() % 2 == 0 ? engine.search(board, Limits.NONE) : defender.search(board, SHORT);
                board.make(report.bestMove());
            }
        }
        assertThat(Outcome.of(board).orElseThrow().isDraw()).isFalse();
    }

    /** Building a table that the heap cannot hold would bring a notice. */
    @Test
    void neitherANewGameNorAHurriedSearchBuildsALargeTable() {
        Limits hurried = SHORT.withClock(new Clock(300, 0, 0));
        engine.set(Options.HASH, String.valueOf(Options.HASH.greatest()));
        engine.newGame();
        engine.search(Board.standard(), hurried);
        engine.awaitIdle();
        assertThat(engine.search(Board.standard(), hurried).nodes()).isPositive();
        assertThat(notices).isEmpty();
    }

    @Test
    void aListenerThatThrowsStillGetsOneResultFromItsSearchMoves() {
        int wanted = San.parse(Board.standard(), "h4");
        List<Report> results = new CopyOnWriteArrayList<>();
        engine.go(Board.standard(), SHORT.withSearchMoves(Set.of(wanted)), new SearchListener() {
            @Override
            public void onReport(Report report) {
                throw new IllegalStateException("the listener broke");
            }

            @Override
            public void onResult(Report result) {
                results.add(result);
            }
        });
        engine.awaitIdle();
        assertThat(results).extracting(Report::bestMove).containsExactly(wanted);
        assertThat(notices).isNotEmpty().allMatch(notice -> notice.contains("the listener broke"));
        notices.clear();
    }

    @Test
    void aStudyIgnoresBookLevelAndVariety() {
        Report truth = engine.search(Board.standard(), SHORT);
        engine.set(Options.OWN_BOOK, "true");
        engine.set(Options.LIMIT_STRENGTH, "true");
        engine.setStyle(engine.style().withVariety(true));
        engine.newGame();
        assertSame(engine.study(Board.standard(), SHORT), truth);
    }

    @Test
    void aStudyFailsWhereAGameWouldGoOn() {
        TestClock clock = new TestClock();
        try (Engine faulty = new Engine(notices::add, new Environment(clock, Duration.ZERO, 1))) {
            faulty.set(Options.HASH, "1");
            clock.failOnce();
            assertThatThrownBy(() -> faulty.study(Board.standard(), SHORT)).isInstanceOf(SearchFailedException.class);
            assertThat(faulty.study(Board.standard(), SHORT).nodes()).isPositive();
        }
        assertThat(notices).singleElement().asString().contains("the clock broke");
        notices.clear();
    }

    private static void assertSame(Report actual, Report expected) {
        assertThat(actual.lines()).isEqualTo(expected.lines());
        assertThat(actual.nodes()).isEqualTo(expected.nodes());
    }

    private long nodesOfSecondSearchAtALevel(Consumer<Engine> between) {
        try (Engine fresh = new Engine(notices::add, ENVIRONMENT)) {
            fresh.set(Options.HASH, "1");
            fresh.set(Options.LIMIT_STRENGTH, "true");
            fresh.set(Options.ELO, "3000");
            fresh.search(Board.standard(), SHORT);
            between.accept(fresh);
            return fresh.search(Board.standard(), SHORT).nodes();
        }
    }
}
