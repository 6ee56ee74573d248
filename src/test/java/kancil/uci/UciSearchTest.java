package kancil.uci;

import static kancil.support.Conversation.last;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import kancil.board.Board;
import kancil.engine.Options;
import kancil.io.LineWriter;
import kancil.notation.CoordinateMoves;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.Score;
import kancil.support.Cases;
import kancil.support.Conversation;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UciSearchTest {
    private static final String SCORED = "info depth \\d+ seldepth \\d+ multipv \\d+ score (cp|mate) -?\\d+ nodes \\d+"
            + " nps \\d+ hashfull \\d+ tbhits \\d+ time \\d+ pv( [a-h1-8qrbn]{4,5})+";

    @AutoClose
    private final Conversation uci = new Conversation(UciFrontEnd::new);

    @BeforeEach
    void getReady() {
        uci.send("isready").await("readyok");
    }

    @ParameterizedTest
    @CsvSource({
        "wtime -300 btime 9000, 20",
        "wtime 0 btime 0, 20",
        "wtime 1 btime 60000, 20",
        "wtime 50 btime 50 winc 5000 binc 5000, 50",
        "wtime 300 btime 300 movestogo 1, 300",
        "wtime 100, 100",
        "btime 100, 100",
        "movetime 0, 20",
        "nodes 0, 20",
        "depth 99 movetime 80 nodes 99999999999 wtime 99999999999 btime 1, 80",
        "movetime soon, 20",
    })
    void movesInsideTheClockWithAScoredLine(String limits, int millis) {
        List<String> lines = uci.send("go " + limits).upTo("bestmove");
        assertThat(uci.clock().millis()).isLessThan(millis);
        assertThat(lines.get(lines.size() - 2)).matches(SCORED);
        assertLegalAtTheStart(last(lines));
    }

    @Test
    void usesTheClockOfTheSideToMove() {
        uci.send("position startpos moves e2e4; go wtime 1 btime 4000").await("bestmove");
        assertThat(uci.clock().millis()).isBetween(50L, 2000L);
    }

    @Test
    void readsAClockBeyond32Bits() {
        assertThat(uci.send("go wtime 4294967297 btime 4294967297 depth 7").upTo("bestmove"))
                .anyMatch(line -> line.startsWith("info depth 7 "));
    }

    @ParameterizedTest
    @CsvSource({
        "ponder wtime 5000 btime 5000, ponderhit",
        "ponder wtime 5000 btime 5000, stop",
        "infinite, stop",
    })
    void holdsTheMoveUntilReleased(String limits, String release) {
        uci.send("position fen " + Cases.MATE_IN_ONE + "; go " + limits);
        List<String> lines = uci.upTo("info depth " + Limits.MAX_DEPTH + " ");
        lines.addAll(uci.send("isready").upTo("readyok"));
        assertThat(lines).noneMatch(line -> line.startsWith("bestmove"));
        assertThat(uci.send(release).await("bestmove")).isEqualTo("bestmove a1a8");
        assertThat(uci.send("stop; ponderhit; isready").upTo("readyok")).containsExactly("readyok");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ponderhit", "stop"})
    void repeatsTheLineOfAPonderingThatEndedEarly(String release) {
        uci.send("go ponder depth 3").await("info depth 3 ");
        List<String> lines = uci.send(release).upTo("bestmove");
        assertThat(lines).hasSize(2).first().asString().matches(SCORED);
    }

    @Test
    void answersEachOfAThousandStoppedPonderings() {
        for (int round = 0; round < 1000; round++) {
            uci.send("go ponder wtime 9000 btime 9000; stop");
        }
        assertThat(uci.send("isready").upTo("readyok"))
                .filteredOn(line -> line.startsWith("bestmove"))
                .hasSize(1000)
                .allSatisfy(UciSearchTest::assertLegalAtTheStart);
    }

    @Test
    void aFixedTimeCountsFromThePonderHit() {
        uci.clock().setRunning(false);
        uci.send("go ponder movetime 300").await("info depth 3 ");
        uci.clock().advance(1000);
        assertThat(uci.send("isready").upTo("readyok")).noneMatch(line -> line.startsWith("bestmove"));
        uci.send("ponderhit").clock().setRunning(true);
        assertLegalAtTheStart(uci.await("bestmove"));
        assertThat(uci.clock().millis() - 1000).isBetween(150L, 300L);
    }

    @Test
    void isReadyDuringASearch() {
        uci.send("go infinite; " + "isready; ".repeat(200) + "debug on");
        List<String> lines = uci.drain();
        assertThat(lines)
                .filteredOn(line -> !line.startsWith("info depth "))
                .containsOnly("readyok")
                .hasSize(200);
        assertThat(uci.upTo("info depth ")).hasSize(1);
        assertLegalAtTheStart(uci.send("stop").await("bestmove"));
    }

    @Test
    void keepsToTheSearchMoves() {
        assertThat(uci.send("go movetime 100 searchmoves f2f3 a2a3").await("bestmove"))
                .matches("bestmove (f2f3|a2a3).*");
        assertThat(uci.send("go searchmoves e2e5 h2h4 depth 2").upTo("bestmove"))
                .anyMatch(line -> line.startsWith("info string") && line.contains("e2e5"))
                .anyMatch(line -> line.startsWith("bestmove h2h4"));
        assertThat(uci.send("go depth 2 searchmoves 0000").upTo("bestmove"))
                .endsWith("info depth 0 score cp 0", "bestmove (none)");
    }

    @Test
    void showsNoMoreLinesThanThereAreMoves() {
        uci.send("setoption name MultiPV value 5; position fen " + Cases.TWO_MOVES + "; go depth 4");
        List<String> deepest = uci.upTo("bestmove").stream()
                .filter(line -> line.startsWith("info depth 4 "))
                .toList();
        assertThat(deepest).hasSize(2).allMatch(line -> line.matches(SCORED));
        assertThat(deepest.get(0)).contains(" multipv 1 ");
        assertThat(deepest.get(1)).contains(" multipv 2 ");
    }

    @Test
    void aMateSearchEndsByItselfWithSeveralLines() {
        uci.send("setoption name MultiPV value 3; position fen " + Cases.MATE_IN_ONE + "; go mate 1");
        assertThat(uci.upTo("bestmove"))
                .anyMatch(line -> line.contains("multipv 1 score mate 1 "))
                .anyMatch(line -> line.contains("multipv 3 "))
                .endsWith("bestmove a1a8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"go infinite", "go", "go ponder depth 3"})
    void theEndOfInputStopsAnEndlessSearch(String go) {
        uci.send(go).frontEnd().finish();
        assertLegalAtTheStart(last(uci.drain()));
    }

    @Test
    void theEndOfInputLetsAFiniteSearchFinish() {
        uci.send("go depth 8").frontEnd().finish();
        List<String> lines = uci.drain();
        assertThat(lines.get(lines.size() - 2)).startsWith("info depth 8 ");
        assertLegalAtTheStart(last(lines));
    }

    @Test
    void aDeepSearchEndsWhenTheClientHasDied() {
        uci.hangUp();
        uci.send("go depth 99").frontEnd().finish();
        assertLegalAtTheStart(last(uci.drain()));
    }

    @Test
    void takesOptionsDuringASearch() {
        uci.send("go infinite; setoption name Threads value 2; setoption name Hash value 2; stop; isready");
        assertThat(uci.upTo("readyok"))
                .filteredOn(line -> line.startsWith("bestmove"))
                .hasSize(1);
        assertThat(uci.engine().get(Options.THREADS)).isEqualTo(2);
        assertThat(uci.engine().get(Options.HASH)).isEqualTo(2);
        assertLegalAtTheStart(uci.send("go depth 3").await("bestmove"));
    }

    @Test
    void survivesAFaultInTheSearch() {
        uci.clock().failOnce();
        List<String> lines = uci.send("go depth 5").upTo("bestmove");
        assertThat(lines).anyMatch(line -> line.startsWith("info string") && line.contains("the clock broke"));
        assertLegalAtTheStart(last(lines));
        assertThat(uci.send("go depth 5").upTo("bestmove"))
                .anyMatch(line -> line.startsWith("info depth 5 "))
                .noneMatch(line -> line.startsWith("info string"));
    }

    @Test
    void longSearchesShowTheRootMove() {
        uci.send("go infinite").clock().advance(5000);
        assertThat(last(uci.upTo(line -> line.contains("currmove"))))
                .matches("info depth \\d+ currmove \\w{4} currmovenumber \\d+");
    }

    @Test
    void printsBoundsAndCountsBeyond32Bits() {
        StringWriter text = new StringWriter();
        int move = CoordinateMoves.parse(Board.standard(), "e2e4");
        Line line = new Line(40, 60, Score.mateIn(-3), Line.Bound.LOWER, List.of(move));
        new SearchPrinter(uci.engine(), new LineWriter(new PrintWriter(text)), Board.standard(), Limits.Mode.NORMAL)
                .onReport(new Report(List.of(line), 9_000_000_000L, 3000, 999, 5_000_000_000L));
        assertThat(text)
                .hasToString("info depth 40 seldepth 60 multipv 1 score mate -3 lowerbound nodes 9000000000"
                        + " nps 3000000000 hashfull 999 tbhits 5000000000 time 3000 pv e2e4\n");
    }

    private static void assertLegalAtTheStart(String bestMoveLine) {
        assertThat(bestMoveLine).matches("bestmove \\w{4}( ponder \\w{4})?");
        Board board = Board.standard();
        String[] words = bestMoveLine.split(" ");
        for (int index = 1; index < words.length; index += 2) {
            board.make(CoordinateMoves.parse(board, words[index]));
        }
    }
}
