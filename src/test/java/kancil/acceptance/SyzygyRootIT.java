package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Outcome;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.support.Acceptance;
import kancil.syzygy.Endings;
import kancil.syzygy.Prober;
import kancil.syzygy.RankedMove;
import kancil.syzygy.RootRanking;
import kancil.syzygy.Tablebases;
import kancil.syzygy.Wdl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ranking of root moves wins won endings by itself, and knows the draw rules. */
class SyzygyRootIT {
    private static final String ROOK_ENDING = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1";

    private final Path tables = Acceptance.data("syzygy/3-4");
    private final List<String> notices = new ArrayList<>();
    private final Prober prober =
            new Prober(Tablebases.open(tables + File.pathSeparator + Acceptance.data("syzygy/5"), notices::add));

    @Test
    void theWorstOfTheBestRankedMovesMateInTime() throws IOException {
        List<String> endings;
        try (Stream<Path> files = Files.list(tables)) {
            endings = files.map(file -> Endings.ofFile(file.getFileName().toString()))
                    .sorted()
                    .toList();
        }
        Random random = new Random(4);
        for (int won = 0; won < 200; ) {
            Board board = Endings.random(endings.get(random.nextInt(endings.size())), random);
            if (Outcome.of(board).isEmpty() && rank(board).result() == Wdl.WIN) {
                playOut(won % 2 == 0 ? board : withNoTimeToSpare(board), won % 4 < 2);
                won++;
            }
        }
        assertThat(notices).noneMatch(notice -> notice.contains("damaged"));
    }

    @ParameterizedTest
    @CsvSource({
        "8/8/8/4k3/8/8/8/R3K3 w - - 0 1, WIN",
        "8/8/8/4k3/8/8/8/R3K3 w - - 90 80, CURSED_WIN",
        "8/8/8/4k3/8/8/8/R3K3 b - - 0 1, LOSS",
        "8/8/8/4k3/8/8/8/R3K3 b - - 90 80, BLESSED_LOSS",
        "6k1/8/6K1/8/8/8/8/R7 w - - 99 80, WIN",
        "7k/8/5K2/8/8/8/8/R7 w - - 96 80, WIN",
        "7k/8/5K2/8/8/8/8/R7 w - - 98 80, CURSED_WIN",
        "7k/8/8/8/8/8/P7/K7 w - - 99 80, WIN",
        "7k/8/8/8/8/8/P7/K7 w - - 100 80, WIN",
        "k7/8/8/8/8/8/P7/K7 w - - 0 1, DRAW"
    })
    void theResultRespectsTheFiftyMoveCounter(String fen, Wdl result) {
        assertThat(rank(Fen.parse(fen)).result()).isEqualTo(result);
    }

    @Test
    void keepsTheRookWhenNobodyHasClaimedTheDraw() {
        Board board = Fen.parse("4kr2/8/8/8/8/8/8/3RK3 b - - 100 90");
        assertThat(rank(board).bestMoves()).isNotEmpty().doesNotContain(move(board, "f8f1"), move(board, "f8f2"));
    }

    @Test
    void theSearchChoosesAmongWinsUntilAPositionRepeats() {
        int[] free = rank(Fen.parse(ROOK_ENDING)).bestMoves();
        assertThat(free).containsExactly(Fen.parse(ROOK_ENDING).legalMoves());
        assertThat(rank(after("a1a2 e5e6 a2a1 e6e5")).bestMoves()).hasSizeLessThan(free.length / 2);
    }

    @Test
    void theLoserTakesARepetition() {
        Board board = after("a1a2 e5e6 a2a1 e6e5 a1a2 e5e6 a2a1");
        assertThat(rank(board).result()).isEqualTo(Wdl.DRAW);
        assertThat(rank(board).bestMoves()).containsExactly(move(board, "e6e5"));
    }

    @Test
    void theWinnerDoesNotOfferARepetition() {
        Board board = after("a1a2 e5e6 a2a1 e6e5 a1a3 e5e6");
        assertThat(rank(board).moves())
                .filteredOn(ranked -> ranked.result() == Wdl.DRAW)
                .map(RankedMove::move)
                .containsExactly(move(board, "a3a1"));
    }

    @Test
    void ranksByResultAloneWithoutDistanceFiles(@TempDir Path folder) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(tables, "*.rtbw")) {
            for (Path file : files) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        Prober resultsOnly = new Prober(Tablebases.open(folder.toString(), notices::add));
        Board board = Fen.parse("8/8/8/4k3/8/8/8/3RK3 w - - 0 1");
        RootRanking ranking =
                RootRanking.of(resultsOnly, board, board.legalMoves()).orElseThrow();
        assertThat(ranking.usesDistances()).isFalse();
        assertThat(ranking.moves()).isEqualTo(rank(board).moves());
        assertThat(ranking.moves()).map(RankedMove::result).startsWith(Wdl.WIN).endsWith(Wdl.DRAW);
    }

    @Test
    void givesNoRankingWhenAPromotionLeavesTheTables() {
        Board board = Fen.parse("7k/P7/8/8/8/8/1PP5/K7 w - - 0 1");
        assertThat(RootRanking.of(prober, board, board.legalMoves())).isEmpty();
        assertThat(RootRanking.of(prober, board, new int[] {move(board, "b2b3")}))
                .map(RootRanking::result)
                .contains(Wdl.WIN);
    }

    /** Returns the position with the highest fifty-move counter at which it still ranks as won. */
    private Board withNoTimeToSpare(Board won) {
        String position = Fen.formatWithoutCounters(won, Variant.STANDARD);
        return IntStream.iterate(Math.min(99, 101 - prober.dtz(won)), clock -> clock - 1)
                .mapToObj(clock -> Fen.parse(position + " " + clock + " 80"))
                .filter(board -> rank(board).result() == Wdl.WIN)
                .findFirst()
                .orElseThrow();
    }

    /** Both sides drag the game out as far as they can, and if asked they put repeating a position first. */
    private void playOut(Board board, boolean seekRepetition) {
        String start = Fen.format(board);
        int winner = board.sideToMove();
        while (Outcome.of(board).isEmpty()) {
            int[] choices = board.legalMoves();
            if (board.sideToMove() == winner) {
                RootRanking ranking = rank(board);
                assertThat(ranking.result())
                        .as("%s from %s", Fen.format(board), start)
                        .isEqualTo(Wdl.WIN);
                choices = ranking.bestMoves();
            }
            board.make(
                    highest(board, choices, after -> (seekRepetition ? 1000 * occurrences(after) : 0) + delay(after)));
        }
        assertThat(Outcome.of(board))
                .as(start)
                .contains(winner == Color.WHITE ? Outcome.WHITE_MATES : Outcome.BLACK_MATES);
    }

    private int delay(Board board) {
        return board.halfmoveClock() == 0 ? 0 : Math.abs(prober.dtz(board));
    }

    private static int occurrences(Board board) {
        return (int) IntStream.range(0, board.ply())
                .filter(ply -> board.keyAt(ply) == board.key())
                .count();
    }

    private static int highest(Board board, int[] moves, ToIntFunction<Board> measure) {
        int best = moves[0];
        int highest = Integer.MIN_VALUE;
        for (int move : moves) {
            board.make(move);
            int measured = measure.applyAsInt(board);
            board.unmake();
            if (measured > highest) {
                highest = measured;
                best = move;
            }
        }
        return best;
    }

    private RootRanking rank(Board board) {
        RootRanking ranking = RootRanking.of(prober, board, board.legalMoves()).orElseThrow();
        assertThat(ranking.usesDistances()).isTrue();
        return ranking;
    }

    private static Board after(String moves) {
        Board board = Fen.parse(ROOK_ENDING);
        Arrays.stream(moves.split(" ")).forEach(text -> board.make(move(board, text)));
        return board;
    }

    private static int move(Board board, String text) {
        return CoordinateMoves.parse(board, text);
    }
}
