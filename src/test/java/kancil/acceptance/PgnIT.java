package kancil.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.notation.Epd;
import kancil.notation.EpdReader;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import kancil.support.Acceptance;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** PGN and EPD as real programs wrote them, and our PGN as real programs read it. */
class PgnIT {
    private static final String PYTHON_COPY = """
            import sys, chess.pgn
            with open(sys.argv[1], encoding="latin-1") as pgn, open(sys.argv[2], "w", encoding="latin-1") as copy:
                while game := chess.pgn.read_game(pgn):
                    assert not game.errors, game.errors
                    print(game, end="\\n\\n", file=copy)
                    print(game.end().ply() - game.ply(), game.end().board().fen(), sep="\\t")
            """;

    @TempDir
    private static Path folder;

    private static final List<String> EXPECTED_ENDS = new ArrayList<>();
    private static final List<PgnGame> GAMES = new ArrayList<>();
    private static Path written;

    @BeforeAll
    static void readAndWriteEveryFile() throws IOException {
        List<String> rows = Files.readAllLines(Acceptance.data("pgn/expected.tsv"));
        for (String row : rows.subList(1, rows.size())) {
            String[] columns = row.split("\t", 3);
            EXPECTED_ENDS.add(columns[2]);
            if (columns[1].equals("1")) {
                GAMES.addAll(read(Acceptance.data("pgn/" + columns[0])));
            }
        }
        written = folder.resolve("written.pgn");
        try (OutputStream out = Files.newOutputStream(written)) {
            for (PgnGame game : GAMES) {
                PgnWriter.write(game, out);
            }
        }
    }

    @Test
    void everyGameReachesItsExpectedPosition() {
        assertThat(GAMES).hasSize(58).map(PgnIT::end).isEqualTo(EXPECTED_ENDS);
    }

    @Test
    void whatWeWriteKeepsTheTreesAndTheBytesOfNames() throws IOException {
        assertSameGames(written);
        assertThat(Files.readString(written, ISO_8859_1)).contains("Fran\u00e7ois Andr\u00e9 Philidor");
    }

    @Test
    void pythonChessReadsTheSameGames() throws Exception {
        Path copy = folder.resolve("python.pgn");
        Acceptance.Finished python = Acceptance.run(
                List.of(Acceptance.python(), "-c", PYTHON_COPY, written.toString(), copy.toString()), "");
        assertThat(python.err()).isEmpty();
        assertThat(python.out().lines()).containsExactlyElementsOf(EXPECTED_ENDS);
        assertSameGames(copy);
    }

    @Test
    void pgnExtractReadsTheSameGames() throws Exception {
        Path copy = folder.resolve("extracted.pgn");
        Acceptance.Finished extract = Acceptance.run(
                List.of("pgn-extract", "--quiet", "--allownullmoves", "-w1000", "-o" + copy, written.toString()), "");
        assertThat(extract.exitCode()).as(extract.err()).isZero();
        assertSameGames(copy);
    }

    @ParameterizedTest
    @CsvSource({"wac, 300", "bratko-kopec, 24", "sts1-15, 1500"})
    void everyRecordOfATestSuiteHasLegalBestMovesAndSurvivesWriting(String suite, int size) throws IOException {
        int count = 0;
        Path file = Acceptance.data("tactics/" + suite + ".epd");
        try (EpdReader reader = EpdReader.open(file, Variant.STANDARD, Assertions::fail)) {
            for (Epd record = reader.next(); record != null; record = reader.next()) {
                assertThat(record.moves("bm")).isNotEmpty();
                assertThat(Epd.parse(record.format()).operations()).isEqualTo(record.operations());
                count++;
            }
        }
        assertThat(count).isEqualTo(size);
    }

    private static void assertSameGames(Path copy) throws IOException {
        assertThat(read(copy))
                .map(PgnIT::essence)
                .containsExactlyElementsOf(GAMES.stream().map(PgnIT::essence).toList());
    }

    private static List<Object> essence(PgnGame game) {
        List<String> names = Stream.of("Event", "White", "Black")
                .map(name -> game.tag(name).orElse("?"))
                .toList();
        return List.of(names, game.result(), game.variant(), end(game), game.mainLine());
    }

    private static String end(PgnGame game) {
        Board board = game.finalBoard();
        return board.ply() + "\t" + Fen.format(board);
    }

    private static List<PgnGame> read(Path file) throws IOException {
        List<PgnGame> games = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(file, Assertions::fail)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                games.add(game);
            }
        }
        return games;
    }
}
