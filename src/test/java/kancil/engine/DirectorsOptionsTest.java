package kancil.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.notation.Fen;
import kancil.search.Clock;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.Score;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DirectorsOptionsTest {
    private static final Limits DEEP = Limits.NONE.withDepth(11);

    private final List<String> notices = new CopyOnWriteArrayList<>();
    private final Engine engine = new Engine(notices::add, new Environment(System::nanoTime, Duration.ZERO, 1));

    @TempDir
    private Path folder;

    @BeforeEach
    void useASmallTable() {
        engine.setValue(Options.HASH, 2);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void aSavedAnalysisGoesOnInATableOfAnySize(int megabytes) {
        Report first = engine.search(Board.standard(), DEEP);
        press(engine, Options.SAVE_HASH);
        try (Engine later = new Engine(notices::add)) {
            later.setValue(Options.HASH, megabytes);
            press(later, Options.LOAD_HASH);
            Report again = later.search(Board.standard(), DEEP);
            assertThat(again.best().score()).isEqualTo(first.best().score());
            assertThat(again.best().depth()).isEqualTo(DEEP.depth());
            assertThat(again.nodes()).isLessThan(first.nodes() / 5);
            assertThat(again.best().moves()).startsWith(first.bestMove(), first.ponderMove());
        }
    }

    @Test
    void aWrongOrCutHashFileIsRefusedAndTheTableStays() throws IOException {
        assertThatThrownBy(() -> engine.set(Options.SAVE_HASH, "")).hasMessageContaining("HashFile");
        long cold = engine.search(Board.standard(), DEEP).nodes();
        press(engine, Options.SAVE_HASH);
        Path file = Path.of(engine.get(Options.HASH_FILE));
        byte[] whole = Files.readAllBytes(file);
        try (Engine classical = new Engine(notices::add)) {
            classical.set(Options.EVALUATION, "Classical");
            assertThat(press(classical, Options.LOAD_HASH)).containsPattern("saved with the network \\p{XDigit}{8}");
        }
        Files.write(file, Arrays.copyOf(whole, whole.length / 2));
        assertThat(press(engine, Options.LOAD_HASH)).contains("cut short");
        whole[1000]++;
        Files.write(file, whole);
        assertThat(press(engine, Options.LOAD_HASH)).contains("damaged");
        Files.writeString(file, "[Event \"?\"]");
        assertThat(press(engine, Options.LOAD_HASH)).contains("not a Kancil hash file");
        assertThat(engine.search(Board.standard(), DEEP).nodes()).isLessThan(cold);
    }

    @Test
    void contemptCountsInPlayAndNeverInAnalysis() {
        Board dead = Fen.parse("8/8/3k4/8/8/3K4/8/N7 w");
        engine.setValue(Options.CONTEMPT, 30);
        assertThat(engine.search(dead, DEEP).best().score()).isEqualTo(Score.centipawns(-30));
        assertThat(engine.study(dead, DEEP).best().score()).isEqualTo(Score.centipawns(0));
    }

    @Test
    void aSkillLevelSearchesLikeItsRating() {
        engine.setValue(Options.SKILL_LEVEL, 7);
        assertThat(engine.search(Board.standard(), DEEP).nodes())
                .isEqualTo(Level.of(2000).nodes());
        assertThat(engine.study(Board.standard(), DEEP).best().depth()).isEqualTo(DEEP.depth());
    }

    @Test
    void underNodestimeAGameIsTheSameWhateverTheClientsClockSays() {
        engine.setValue(Options.NODES_TIME, 100);
        List<Long> nodes = nodesOfAGame(2000);
        assertThat(nodes).isEqualTo(nodesOfAGame(5)).allMatch(count -> count > 1000);
        assertThat(nodes.stream().mapToLong(count -> count).sum()).isLessThan(2000 * 100);
    }

    private List<Long> nodesOfAGame(long laterMillis) {
        engine.newGame();
        return IntStream.range(0, 12)
                .mapToObj(move -> Limits.NONE.withClock(new Clock(move == 0 ? 2000 : laterMillis, 0, 0)))
                .map(limits -> engine.search(Board.standard(), limits).nodes())
                .toList();
    }

    private String press(Engine which, Option.Button button) {
        which.set(Options.HASH_FILE, folder.resolve("analysis.hash").toString());
        which.set(button, "");
        which.awaitIdle();
        return notices.get(notices.size() - 1);
    }
}
