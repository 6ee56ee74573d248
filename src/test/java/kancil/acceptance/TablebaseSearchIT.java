package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Outcome;
import kancil.board.Piece;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.notation.Fen;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.support.Acceptance;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tablebases as the search uses them. */
class TablebaseSearchIT {
    private static final int WON = 19_000;
    private static final Limits ONE_PLY = Limits.NONE.withDepth(1);

    private final List<String> notices = new ArrayList<>();
    private final Engine engine = new Engine(notices::add);

    @BeforeEach
    void useTables() {
        engine.set(Options.SYZYGY_PATH, Acceptance.data("syzygy/3-4").toString());
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void twoHundredWonPositionsEndInMateAtDepthOne() throws IOException {
        List<String> won = Files.readAllLines(Acceptance.data("syzygy/expected.tsv")).stream()
                .map(row -> row.split("\t"))
                .filter(row -> row[1].equals("2"))
                .map(row -> row[0])
                .toList();
        for (int index = 0; index < 200; index++) {
            Board board = Fen.parse(won.get(index * won.size() / 200));
            // The tables give the defender its longest resistance too.
            while (Outcome.of(board).isEmpty()) {
                board.make(engine.search(board, ONE_PLY).bestMove());
            }
            assertThat(Outcome.of(board).orElseThrow().isDraw())
                    .as(Fen.format(board.startingBoard()))
                    .isFalse();
            assertThat(board.ply()).isOdd();
        }
    }

    @Test
    void theSearchSeesAWinBeyondACaptureUnlessTheLimitForbids() {
        Board fiveMen = Fen.parse("8/8/3k4/3n4/8/8/3K4/r6Q w - -");
        Report report = engine.search(fiveMen, Limits.NONE.withDepth(4));
        assertThat(report.tablebaseHits()).isPositive();
        assertThat(report.best().score().value()).isGreaterThan(WON);

        engine.set(Options.SYZYGY_PROBE_LIMIT, "0");
        assertThat(engine.search(fiveMen, Limits.NONE.withDepth(4)).tablebaseHits())
                .isZero();
    }

    @Test
    void severalLinesComeInTheOrderOfTheirResults() {
        engine.set(Options.MULTI_PV, "256");
        Board board = Fen.parse("4k3/8/4K3/8/4P3/8/8/8 w - -");
        Board critical = Fen.parse("8/8/4k3/8/8/4K3/4P3/8 w - -");
        assertThat(engine.search(board, ONE_PLY).lines()).hasSize(board.legalMoves().length);
        assertThat(engine.search(critical, ONE_PLY).lines().stream()
                        .map(line -> line.score().value() > WON))
                .startsWith(true)
                .endsWith(false)
                .isSortedAccordingTo((first, second) -> Boolean.compare(second, first));
    }

    @Test
    void noQueenIsGivenUpToReachATable() {
        engine.set(
                Options.SYZYGY_PATH, Acceptance.data("syzygy/3-4") + File.pathSeparator + Acceptance.data("syzygy/5"));
        Board board = Fen.parse("8/7p/5kb1/8/3q4/1B6/2P5/1K6 b");
        while (Outcome.of(board).isEmpty()) {
            assertThat(board.pieces(Color.BLACK, Piece.QUEEN)).as("%s", board).isNotZero();
            board.make(engine.search(board, Limits.NONE.withNodes(100_000)).bestMove());
        }
        assertThat(Outcome.of(board)).contains(Outcome.BLACK_MATES);
    }

    @Test
    void aGreaterProbeDepthAsksLessOften() {
        long always = hitsFromSixMen();
        engine.setValue(Options.SYZYGY_PROBE_DEPTH, 6);
        assertThat(hitsFromSixMen()).isLessThan(always / 2);
    }

    /** Over several positions, since one search may make only a few dozen probes. */
    private long hitsFromSixMen() {
        engine.newGame();
        return Stream.of(
                        "8/5k2/3p4/3n4/8/2P5/3K4/7R w - -",
                        "8/2k5/2p2r2/8/4P3/2K5/8/R7 w - -",
                        "8/4k3/2b2p2/8/3P4/2N1K3/8/8 w - -")
                .mapToLong(fen ->
                        engine.search(Fen.parse(fen), Limits.NONE.withDepth(12)).tablebaseHits())
                .sum();
    }

    @Test
    void withoutTheFiftyMoveRuleAWinThatComesTooLateCounts() {
        Board late = Fen.parse("8/8/8/3k4/3r4/8/8/1Q2K3 b - - 96 90");
        assertThat(engine.search(late, ONE_PLY).best().score().value()).isBetween(-5, 0);
        engine.setValue(Options.SYZYGY_FIFTY_MOVE_RULE, false);
        assertThat(engine.search(late, ONE_PLY).best().score().value()).isLessThan(-WON);
    }

    @Test
    void aRootWithCastlingRightsIsSearched() {
        Report report = engine.search(Fen.parse("4k3/8/8/8/8/8/8/4K2R w K -"), ONE_PLY);
        assertThat(report.tablebaseHits()).isZero();
        assertThat(report.nodes()).isPositive();
    }

    @Test
    void aCutFileGetsANoticeAndTheGameGoesOn(@TempDir Path folder) throws IOException {
        for (String name : Stream.of(".rtbw", ".rtbz").map("KRvK"::concat).toList()) {
            byte[] whole = Files.readAllBytes(Acceptance.data("syzygy/3-4/" + name));
            Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length / 2));
        }
        engine.set(Options.SYZYGY_PATH, folder.toString());
        Board board = Fen.parse("8/8/8/3k4/8/8/8/R3K3 w - -");
        assertThat(board.legalMoves())
                .contains(engine.search(board, Limits.NONE.withDepth(4)).bestMove());
        assertThat(notices).anyMatch(notice -> notice.contains("KRvK.rtbw"));
    }
}
