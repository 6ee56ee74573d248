package kancil.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.notation.Fen;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.Score;
import kancil.search.SearchListener;
import kancil.support.Positions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the whole engine, with its network, claims of a position. */
class TrueScoresTest {
    private final List<String> notices = new CopyOnWriteArrayList<>();
    private final Engine engine = smallEngine();

    @AfterEach
    void noFaultWasSwallowed() {
        engine.close();
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "5R2/8/8/8/4k3/8/8/1K6 w - - 6 4, 15",
        "8/8/8/4k3/8/8/8/KQ6 w, 9",
        "8/8/8/4k3/8/8/8/KQ6 b, -9",
        "8/8/8/8/8/7B/8/Nk5K w, 33",
        "8/8/8/8/2r5/8/2k5/K6Q w, 35"
    })
    void anElementaryMateIsSeenAtOnceWithItsWholeLine(String fen, int moves) {
        Board board = Fen.parse(fen);
        Line line = engine.search(board, Limits.NONE.withDepth(1)).best();
        assertThat(line.score()).isEqualTo(Score.mateIn(moves));
        assertMates(board, line);
    }

    @ParameterizedTest
    @CsvSource({
        "wrong bishop, 4k3/8/p3b3/8/8/8/8/K7 w",
        "wrong bishop and two pawns, 7k/8/7P/7P/4K3/8/2B5/8 w",
        "rook against a bishop on a blocked pawn, 8/8/5kBp/2r4P/8/3K4/8/8 w",
        "knight and a pawn on the seventh, k7/P7/8/1N6/3K4/8/8/8 w",
        "blocked rook pawn, 1k6/p7/P7/8/3K4/8/4B3/8 w",
        "blocked knight pawn, 2k5/1p6/1P6/8/3K4/8/3B4/8 w",
        "blocked knight pawn with the king stepped out, 8/1p1k4/1P6/3K4/5B2/8/8/8 w",
        "queen against rook and pawn, 6k1/6p1/5r2/8/3Q4/4K3/8/8 w",
        "Lolli, 8/1k6/1bb5/8/8/3K4/4Q3/8 w",
        "Vancura, R7/6k1/P4r2/8/2K5/8/8/8 w",
        "rook against bishop, 6bk/8/5K2/8/8/8/8/R7 b",
        "rook and rook pawn against bishop, 7k/R7/7P/6K1/8/8/2b5/8 w",
        "wall, 8/4k3/8/p1p1p1p1/P1P1P1P1/8/4K3/1B1B4 w"
    })
    void aFortressIsLevel(String name, String fen) {
        for (Board board :
                List.of(Fen.parse(fen), Positions.colorFlipped(Fen.parse(fen).setup()))) {
            assertThat(score(board, 30_000).value()).as(name).isBetween(-50, 50);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "right bishop, 7k/8/7P/8/4K3/8/3B4/8 w",
        "king cut off, 8/4k3/7P/8/2B1K3/8/8/8 w",
        "rook and rook pawn against queen, 7k/7p/6r1/8/4K3/8/4Q3/8 w",
        "wall with a bishop that attacks it, 8/4k3/8/p1p1p1p1/P1P1P1P1/8/3BK3/8 w"
    })
    void whatOnlyLooksLikeOneIsNot(String name, String fen) {
        assertThat(score(Fen.parse(fen), 100_000)).as(name).matches(score -> score.isMate() || score.value() > 75);
    }

    @Test
    void aMateThatIsFoundStaysAndOnlyGetsShorter() {
        List<Line> lines = new ArrayList<>();
        Board board = Fen.parse("8/8/8/4k3/8/8/P7/KQ6 w");
        engine.go(board, Limits.NONE.withNodes(600_000), new SearchListener() {
            @Override
            public void onReport(Report report) {
                lines.add(report.best());
            }
        });
        engine.awaitIdle();
        List<Line> mates =
                lines.stream().dropWhile(line -> !line.score().isMate()).toList();
        assertThat(mates).hasSizeGreaterThan(5).allSatisfy(line -> assertMates(board, line));
        assertThat(mates.stream().map(line -> -line.score().value()).toList()).isSorted();
    }

    @ParameterizedTest
    @CsvSource({"1rB2qrQ/7N/1n2Rpp1/2p3Pk/3p3b/R2Nn1pP/8/6Kb b, 2", "3R1n2/1p3B2/1Pkbr1r1/p6b/P3P1p1/2p1B3/8/2KR4 b, 4"
    })
    void aStoppedSearchClaimsNoQuickerLossThanThereIs(String fen, int leastMoves) {
        for (long nodes = 20; nodes < 20_000; nodes += nodes / 6) {
            engine.newGame();
            Score score = score(Fen.parse(fen), nodes);
            assertThat(!score.isMate() || score.value() <= -leastMoves)
                    .as("%s at %d", score, nodes)
                    .isTrue();
        }
    }

    @Test
    void theMateFinderSeesZugzwang() {
        Board morphy = Fen.parse("kbK5/pp6/1P6/8/8/8/8/R7 w");
        Line line = engine.search(morphy, Limits.NONE.withMateMoves(2).withNodes(1000))
                .best();
        assertThat(line.score()).isEqualTo(Score.mateIn(2));
        assertMates(morphy, line);
    }

    @Test
    void afterAnySearchesANewGameIsAFreshEngine() {
        Random random = new Random(1);
        List<Board> boards = new ArrayList<>(Bench.positions());
        boards.add(Fen.parse("8/8/5kBp/4rP1P/8/3K4/8/8 w"));
        boards.add(Fen.parse("3R1n2/1p3B2/1Pkbr1r1/p6b/P3P1p1/2p1B3/8/2KR4 b"));
        for (int round = 0; round < 12; round++) {
            for (int search = random.nextInt(3); search >= 0; search--) {
                engine.setValue(Options.MULTI_PV, 1 + random.nextInt(3));
                engine.setValue(Options.CONTEMPT, 20 * random.nextInt(2));
                score(boards.get(random.nextInt(boards.size())), 1 + random.nextInt(20_000));
            }
            engine.setValue(Options.MULTI_PV, 1);
            engine.setValue(Options.CONTEMPT, 0);
            engine.newGame();
            try (Engine fresh = smallEngine()) {
                for (int search = 0; search < 2; search++) {
                    Board board = boards.get(random.nextInt(boards.size()));
                    Limits limits = Limits.NONE.withNodes(20_000);
                    assertThat(engine.search(board, limits))
                            .usingRecursiveComparison()
                            .ignoringFields("millis")
                            .isEqualTo(fresh.search(board, limits));
                }
            }
        }
    }

    private Engine smallEngine() {
        Engine small = new Engine(notices::add);
        small.setValue(Options.HASH, 1);
        return small;
    }

    private Score score(Board board, long nodes) {
        return engine.search(board, Limits.NONE.withNodes(nodes)).best().score();
    }

    private static void assertMates(Board start, Line line) {
        Board board = start.copy();
        line.moves().forEach(board::play);
        int moves = line.score().value();
        assertThat(line.moves()).hasSize(moves > 0 ? 2 * moves - 1 : -2 * moves);
        assertThat(Outcome.of(board).orElseThrow().isDraw()).isFalse();
    }
}
