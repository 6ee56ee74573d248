package kancil.search.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.eval.Evaluator;
import kancil.eval.classical.ClassicalEvaluator;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.search.Clock;
import kancil.search.Limits;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.Score;
import kancil.search.SearchListener;
import kancil.search.TimeBudget;
import kancil.search.table.TranspositionTable;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;
import kancil.search.tree.SearchSettings;
import kancil.support.Positions;
import kancil.support.RandomGames;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearcherTest {
    private final TranspositionTable table = new TranspositionTable(1);
    private final List<String> notices = new CopyOnWriteArrayList<>();
    private Searcher searcher = new Searcher(table, 1, () -> new ClassicalEvaluator(1), notices::add);

    @AfterEach
    void noFaultWasSwallowed() {
        searcher.close();
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80, 1",
        "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -, 2",
        "5rQk/6pp/7N/8/8/8/8/6K1 b - -, -1",
        "4r2k/6pp/8/3QN3/8/8/8/6K1 w - -, 4",
        "8/5P1k/5K2/8/8/8/8/8 w - -, 2"
    })
    void aMateComesWithItsWholeLine(String fen, int moves) {
        Board board = Fen.parse(fen);
        Line line = search(board, Limits.NONE.withDepth(16)).best();
        assertThat(line.score()).isEqualTo(Score.mateIn(moves));
        assertThat(line.moves()).hasSize(moves > 0 ? 2 * moves - 1 : -2 * moves);
        assertReplays(board, line);
    }

    @Test
    void aSearchThatStartsTooLateStillLooksAtEveryMove() {
        AtomicLong nanos = new AtomicLong();
        Limits limits = Limits.NONE.withClock(new Clock(0, 0, 0));
        SearchJob control = new SearchJob(limits, TimeBudget.of(limits, 0, false), nanos::get);
        nanos.set(1_000_000_000);
        Board board = Fen.parse("6k1/5ppp/8/8/8/8/8/R3K3 w - -");
        Report report = searcher.search(board, control, SearchSettings.DEFAULT, SearchListener.NONE);
        assertThat(report.best().score()).isEqualTo(Score.mateIn(1));
    }

    @Test
    void aWinInTheTableCountsForNothingWhenTheFiftyMovesRunOut() {
        assertThat(search(Fen.parse("8/8/8/8/8/2k5/7R/K6R w - - 0 80"), Limits.NONE.withDepth(14))
                        .best()
                        .score()
                        .isMate())
                .isTrue();

        Board late = Fen.parse("8/8/8/8/8/2k5/7R/K6R w - - 96 80");
        for (int depth = 1; depth <= 4; depth++) {
            assertThat(search(late, Limits.NONE.withDepth(depth)).best().score().isMate())
                    .isFalse();
        }
    }

    @Test
    void theBestOfSomeMovesIsNotKeptAsThePositionsValue() {
        Board board = Fen.parse("6k1/5ppp/8/8/8/8/8/R3K3 w - -");
        search(board, Limits.NONE.withDepth(4).withSearchMoves(Set.of(CoordinateMoves.parse(board, "e1e2"))));

        assertThat(TtEntry.score(table.probe(board.key()), 0)).isEqualTo(Value.NONE);
    }

    @Test
    void theLosingSideTakesARepetition() {
        Board board = Positions.after("6k1/8/8/8/8/8/q7/6NK w - -", "g1f3 g8h8 f3g1 h8g8 g1f3 g8h8 f3g1 h8g8");
        Report report = search(board, Limits.NONE.withDepth(6));
        assertThat(CoordinateMoves.format(report.bestMove(), Variant.STANDARD)).isEqualTo("g1f3");
        assertThat(report.best().score()).isEqualTo(Score.centipawns(0));
    }

    @Test
    void oneThreadRepeatsItselfAfterAClear() {
        Limits limits = Limits.NONE.withNodes(20_000);
        Report first = search(Board.standard(), limits);
        search(Positions.after(Fen.STANDARD, "e2e4 f7f5 d1h5"), limits);
        searcher.clear();
        assertThat(search(Board.standard(), limits).lines()).isEqualTo(first.lines());
        assertThat(first.nodes()).isEqualTo(20_000);
    }

    @Test
    void oneThreadNeverPassesItsNodeLimit() {
        Random random = new Random(5);
        RandomGames.visit(5, 4, board -> {
            if (Outcome.of(board).isEmpty()) {
                // Above the nodes that the first iteration is granted whatever the limit.
                int limit = 2000 + random.nextInt(6000);
                assertThat(search(board, Limits.NONE.withNodes(limit)).nodes()).isLessThanOrEqualTo(limit);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void everyLineIsPlayableWhereverTheSearchStops(int lines) {
        Random random = new Random(lines);
        SearchSettings settings = SearchSettings.DEFAULT.withLines(lines);
        RandomGames.visit(lines, 3, board -> {
            if (Outcome.of(board).isEmpty()) {
                SearchJob control = new SearchJob(Limits.NONE.withNodes(1 + random.nextInt(3000)));
                Report report = searcher.search(board, control, settings, SearchListener.NONE);
                assertThat(report.lines().stream()
                                .map(line -> line.moves().get(0))
                                .distinct())
                        .hasSize(Math.min(lines, board.legalMoves().length));
                report.lines().forEach(line -> assertReplays(board.copy(), line));
            }
        });
    }

    @Test
    void noPatternOfBitsInTheTableIsPlayedUnlessLegal() {
        use(4, () -> new ClassicalEvaluator(1));
        AtomicInteger patterns = new AtomicInteger();
        Board board = Fen.parse("r3k2r/1P3pp1/2n4p/2pP4/8/5N2/p4PPP/2R1K2R w Kkq c6");
        while (patterns.get() < 1 << 16) {
            poison(board, 2, patterns);
            assertReplays(board.copy(), search(board, Limits.NONE.withDepth(4)).best());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aFaultInAThreadGivesANoticeAndAMoveAndIsForgotten(int threads) {
        AtomicInteger calls = new AtomicInteger();
        use(threads, () -> board -> {
            if (calls.incrementAndGet() == 3000) {
                throw new IllegalStateException("broken on purpose");
            }
            return 0;
        });
        assertReplays(Board.standard(), search(Board.standard(), Limits.NONE).best());
        assertThat(notices).singleElement().asString().contains("broken on purpose");
        notices.clear();
        assertThat(search(Board.standard(), Limits.NONE.withDepth(5)).best().depth())
                .isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"40, false", "60000, true"})
    void helpersStayAsleepWhenTheClockIsNearlyOut(long remaining, boolean helped) {
        Set<Thread> evaluating = ConcurrentHashMap.newKeySet();
        use(3, () -> board -> {
            evaluating.add(Thread.currentThread());
            return 0;
        });
        Limits limits = Limits.NONE.withClock(new Clock(remaining, 0, 0));
        // Time stands still until a helper has joined in, or has had a long search in which to.
        AtomicLong looks = new AtomicLong();
        LongSupplier nanos = () -> evaluating.size() > 1 || (!helped && looks.incrementAndGet() > 500) ? 1L << 50 : 0;
        SearchJob control = new SearchJob(limits, TimeBudget.of(limits, 0, false), nanos);
        searcher.search(Board.standard(), control, SearchSettings.DEFAULT, SearchListener.NONE);
        assertThat(evaluating.size() > 1).isEqualTo(helped);
    }

    @Test
    void nodesKeepRisingPastTheRangeOfAnInt() {
        List<Report> reports = new ArrayList<>();
        SearchJob control = new SearchJob(Limits.NONE.withDepth(9));
        searcher.search(Board.standard(), control, SearchSettings.DEFAULT, new SearchListener() {
            @Override
            public void onReport(Report report) {
                if (reports.isEmpty()) {
                    searcher.presetNodes(Integer.MAX_VALUE - 100L);
                }
                reports.add(report);
            }
        });
        assertThat(reports.stream().map(Report::nodes).toList()).isSorted().doesNotHaveDuplicates();
        assertThat(reports.get(reports.size() - 1).nodes()).isGreaterThan(Integer.MAX_VALUE);
        assertThat(reports).allMatch(report -> report.nodesPerSecond() > 0);
    }

    private void use(int threads, Supplier<Evaluator> evaluators) {
        searcher.close();
        searcher = new Searcher(table, threads, evaluators, notices::add);
    }

    private Report search(Board board, Limits limits) {
        return searcher.search(board, new SearchJob(limits), SearchSettings.DEFAULT, SearchListener.NONE);
    }

    private void poison(Board board, int depth, AtomicInteger patterns) {
        table.store(board.key(), TtEntry.of(patterns.getAndIncrement() & 0xffff, 0, 0, 0, TtEntry.EXACT, false));
        for (int move : depth == 0 ? new int[0] : board.legalMoves()) {
            board.make(move);
            poison(board, depth - 1, patterns);
            board.unmake();
        }
    }

    private static void assertReplays(Board board, Line line) {
        assertThat(line.moves()).isNotEmpty();
        for (int move : line.moves()) {
            assertThat(Outcome.of(board)).isEmpty();
            assertThat(board.legalMoves()).contains(move);
            board.make(move);
        }
        if (line.score().isMate() && line.bound() == Line.Bound.EXACT) {
            assertThat(Outcome.of(board))
                    .hasValueSatisfying(outcome -> assertThat(outcome.isDraw()).isFalse());
        }
    }
}
