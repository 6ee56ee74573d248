package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.book.Book;
import kancil.book.PolyglotKey;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.support.Acceptance;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our books as other programs read them, and theirs as we do. */
class BookIT {
    private static final Path GNU_CHESS_BOOK = Path.of("/usr/share/games/gnuchess/book.bin");

    // Too early in a game for repetitions, which polyglot counts and we do not.
    private static final int MAX_PLY = 10;

    private static final String UNPACK =
            "import lzma, sys; open(sys.argv[2], 'wb').write(lzma.open(sys.argv[1]).read())";

    // Prints each position of some random walks through a book: FEN, key, and moves with their weights.
    private static final String WALK = """
            import random, sys, chess, chess.polyglot
            random.seed(1)
            with chess.polyglot.open_reader(sys.argv[1]) as book:
                for walk in range(40):
                    board = chess.Board()
                    while board.ply() < 60:
                        entries = list(book.find_all(board))
                        moves = " ".join(sorted(f"{entry.move}={entry.weight}" for entry in entries))
                        print(board.fen(en_passant="fen"), chess.polyglot.zobrist_hash(board), moves, sep="\\t")
                        if not entries:
                            break
                        board.push(random.choices(entries, [entry.weight for entry in entries])[0].move)
            """;

    @TempDir
    private static Path folder;

    private static Path ours;
    private static Path polyglots;

    @BeforeAll
    static void buildWithBothPrograms() throws Exception {
        Path games = folder.resolve("games.pgn");
        ours = folder.resolve("ours.bin");
        polyglots = folder.resolve("polyglot.bin");
        run(Acceptance.python(), "-c", UNPACK, Acceptance.data("games/tcec.pgn.xz"), games);
        List<String> build =
                Acceptance.kancil("book", "build", games, "-o", ours, "--max-ply", MAX_PLY, "--min-games", 2);
        assertThat(run(build.toArray())).contains("20435 games read, 0 skipped");
        run("polyglot", "make-book", "-pgn", games, "-bin", polyglots, "-max-ply", MAX_PLY, "-min-game", 2);
    }

    @Test
    void thePublishedKeysMatch() throws IOException {
        List<String> rows = Files.readAllLines(Acceptance.data("polyglot/test-keys.tsv"));
        assertThat(rows.subList(1, rows.size())).hasSize(9).allSatisfy(row -> {
            String[] columns = row.split("\t", 2);
            assertThat(PolyglotKey.of(Fen.parse(columns[0]))).isEqualTo(Long.parseUnsignedLong(columns[1], 16));
        });
    }

    @Test
    void ourBookHasTheMovesAndWeightsOfPolyglots() throws IOException {
        assertThat(weights(ours)).hasSizeGreaterThan(5000).isEqualTo(weights(polyglots));
    }

    @Test
    void polyglotReadsOurBookAsItDoesItsOwn() throws Exception {
        assertThat(run("polyglot", "info-book", "-bin", ours))
                .containsPattern("Lines for white\\s*: +[1-9]")
                .isEqualTo(run("polyglot", "info-book", "-bin", polyglots));
    }

    @Test
    void weReadEveryBookAsPythonChessDoes() throws Exception {
        Path small = Acceptance.data("polyglot/book_small.bin");
        for (Path file : List.of(ours, polyglots, GNU_CHESS_BOOK, small, Acceptance.data("polyglot/lasker-trap.bin"))) {
            Book book = Book.open(file);
            List<String> rows =
                    run(Acceptance.python(), "-c", WALK, file).lines().toList();
            assertThat(rows).as("positions in %s", file).hasSizeGreaterThanOrEqualTo(40);
            for (String row : rows) {
                String fen = row.substring(0, row.indexOf('\t'));
                assertThat(fen + "\t" + describe(book, Fen.parse(fen))).isEqualTo(row);
            }
        }
    }

    @Test
    void theJarHoldsTheRepertoire() throws Exception {
        assertThat(run(Acceptance.kancil("book", "show").toArray())).contains("e4", "d4", "c4", "Nf3");
    }

    private static String describe(Book book, Board board) throws IOException {
        return Long.toUnsignedString(PolyglotKey.of(board)) + "\t"
                + book.moves(board).stream()
                        .map(move -> CoordinateMoves.format(move.move(), Variant.STANDARD) + "=" + move.weight())
                        .sorted()
                        .collect(Collectors.joining(" "));
    }

    private static Map<String, Integer> weights(Path book) throws IOException {
        Map<String, Integer> weights = new HashMap<>();
        for (ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(book)); bytes.hasRemaining(); bytes.getInt()) {
            weights.put(Long.toHexString(bytes.getLong()) + " " + bytes.getShort(), (int) bytes.getChar());
        }
        return weights;
    }

    private static String run(Object... command) throws Exception {
        Acceptance.Finished program =
                Acceptance.run(Stream.of(command).map(Object::toString).toList(), "");
        assertThat(program.exitCode()).as(program.err()).isZero();
        return program.out();
    }
}
