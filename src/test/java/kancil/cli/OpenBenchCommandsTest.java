package kancil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kancil.board.Outcome;
import kancil.notation.Fen;
import kancil.search.WinModel;
import kancil.train.data.DataReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenBenchCommandsTest {
    private static final String PREFIX = "info string genfens ";

    @TempDir
    private Path folder;

    @Test
    void genfensFollowsAllSixtyFourBitsOfItsSeed() {
        List<String> lines = genfens("5 seed 18446744073709551615 book None ");
        assertThat(lines)
                .hasSize(5)
                .doesNotHaveDuplicates()
                .allMatch(line -> line.startsWith(PREFIX) && line.split(" ", -1).length == 9)
                .allMatch(line ->
                        Outcome.of(Fen.parse(line.substring(PREFIX.length()))).isEmpty())
                .isEqualTo(genfens("5 seed 18446744073709551615 book None"))
                .doesNotContainAnyElementsOf(genfens("5 seed 9223372036854775807 book None"));
    }

    @Test
    void genfensStartsNearItsBook() throws IOException {
        Path book = Files.writeString(folder.resolve("book.epd"), "4k3/1p6/8/8/8/8/1P6/4K3 w - -\n");
        assertThat(Run.of("genfens", 3, "book", book).out().lines())
                .hasSize(3)
                .allMatch(line ->
                        Long.bitCount(Fen.parse(line.substring(PREFIX.length())).occupied()) <= 4);
    }

    @Test
    void spsaGivesEachNumberOnceAndWithinItsRange() {
        List<String[]> rows =
                Run.of("spsa").out().lines().map(line -> line.split(", ", -1)).toList();
        assertThat(rows).hasSizeGreaterThan(40).allSatisfy(row -> {
            assertThat(row).hasSize(7);
            assertThat(Integer.parseInt(row[2])).isBetween(Integer.parseInt(row[3]), Integer.parseInt(row[4]));
        });
        assertThat(rows).extracting(row -> row[0]).doesNotHaveDuplicates();
    }

    @Test
    void importLabelsTheQuietScoredPositionsOfFinishedGames() throws IOException {
        Path games = Files.writeString(folder.resolve("games.pgn"), """
                [Result "0-1"]

                e4 {book} d5 {-0.30/12 0.05s, n=900, sd=14} exd5 {+0.40/9} Nf6 {unknown} Bb5+ {+1.00/7} c6 {0.00/3} a3 {-M9/5} 0-1

                [Result "*"]

                e4 {+0.30/12} *
                """);
        Path data = folder.resolve("games.kdata");
        assertThat(Run.of("import", games, "-o", data).out()).contains("2 positions from 1 games");
        List<String> labels = new ArrayList<>();
        try (DataReader reader = DataReader.open(data)) {
            reader.visit(
                    0,
                    (board, score, halfPoints) -> labels.add(board.ply() + " "
                            + WinModel.SHIPPED.centipawns(score, WinModel.material(board)) + " " + halfPoints));
        }
        assertThat(labels).containsExactly("1 -30 2", "4 100 0");
        Run unscored = Run.of("import", Files.writeString(games, "1. e4 1-0"), "-o", data);
        assertThat(unscored.err()).contains("no finished game has a score");
    }

    private static List<String> genfens(String arguments) {
        Run run = Run.of("genfens " + arguments, "quit");
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out().lines().toList();
    }
}
