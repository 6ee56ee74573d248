package kancil.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kancil.board.Board;
import kancil.board.Square;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import kancil.notation.Fen;
import kancil.notation.San;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookTest {
    private static final long START_KEY = 0x463b96181691fc9cL;

    @TempDir
    private Path folder;

    private final Random random = new Random(1);

    @Test
    void theKeyCountsAnEnPassantCaptureThatAPinForbids() {
        assertThat(PolyglotKey.of(Board.standard())).isEqualTo(START_KEY);
        Board pinned = play(Fen.parse("4r1k1/3p4/8/4P3/8/8/8/4K3 b"), "d5");
        Board withoutRight = Fen.parse("4r1k1/8/8/3pP3/8/8/8/4K3 w");
        assertThat(pinned.key()).isEqualTo(withoutRight.key());
        assertThat(PolyglotKey.of(pinned)).isNotEqualTo(PolyglotKey.of(withoutRight));
    }

    @ParameterizedTest
    @CsvSource({
        "8/3k4/8/8/8/8/8/R3K2R w KQ, e1, h1, O-O",
        "8/2k5/8/8/8/8/8/R3K2R w KQ, e1, a1, O-O-O",
        "8/3k4/8/8/8/8/8/R3K2R w KQ, e1, g1, O-O",
        "8/3k4/8/8/8/8/6K1/4R3 w, e1, h1, Rh1",
        "8/3k4/8/8/8/8/6K1/4R3 w, e1, a1, Ra1",
    })
    void onlyAKingCastles(String fen, String from, String to, String san) throws IOException {
        Board board = Fen.parse(fen);
        Path file = bookOf(new BookEntry(PolyglotKey.of(board), code(from, to), 1, 0));
        assertThat(moves(file, board)).containsExactly(san + " 1");
    }

    @Test
    void keysAndWeightsAreUnsignedAndUselessEntriesAreSkipped() throws IOException {
        Board afterE4 = play(Board.standard(), "e4");
        assertThat(PolyglotKey.of(afterE4)).isNegative();
        Path file = bookOf(
                new BookEntry(START_KEY, code("d2", "d4"), 1, 0),
                new BookEntry(START_KEY, code("e2", "e4"), 65535, 0),
                new BookEntry(START_KEY, code("c2", "c4"), 0, 0),
                new BookEntry(START_KEY, code("e2", "e5"), 9, 0),
                new BookEntry(START_KEY, 0, 9, 0),
                new BookEntry(PolyglotKey.of(afterE4), code("c7", "c5"), 2, 0));
        assertThat(moves(file, Board.standard())).containsExactly("e4 65535", "d4 1");
        assertThat(moves(file, afterE4)).containsExactly("c5 2");
        assertThat(moves(file, play(afterE4, "c5"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"WEIGHTED, 60, 30, 10", "PREFER, 67, 33, 0", "BEST, 100, 0, 0", "WORST, 0, 0, 100", "RANDOM, 33, 33, 33"
    })
    void eachChoiceHasItsShares(BookChoice choice, int e4, int d4, int c4) throws IOException {
        Book book = Book.open(build("1. e4 *\n".repeat(6) + "1. d4 *\n".repeat(3) + "1. c4 *"));
        Board board = Board.standard();
        Map<String, Integer> counts = new HashMap<>();
        for (int draw = 0; draw < 1000; draw++) {
            counts.merge(San.format(board, book.choose(board, choice, random).orElseThrow()), 1, Integer::sum);
        }
        Map.of("e4", e4, "d4", d4, "c4", c4)
                .forEach((move, percent) -> assertThat(counts.getOrDefault(move, 0))
                        .isCloseTo(10 * percent, Offset.offset(percent % 100 == 0 ? 0 : 50)));
    }

    @Test
    void aBookThatGoesInCirclesIsLeft() throws IOException {
        Path file = build("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 *");
        assertThat(moves(file, Board.standard())).containsExactly("Nf3 1");
        Book book = Book.open(file);
        Board board = play(Board.standard(), "Nf3", "Nf6");
        assertThat(book.choose(board, BookChoice.BEST, random)).isPresent();
        assertThat(book.choose(play(board, "Ng1"), BookChoice.BEST, random)).isEmpty();
        assertThat(book.choose(play(board, "Ng8"), BookChoice.BEST, random)).isEmpty();
    }

    @Test
    void whatIsNoBookIsRefusedAndNotMergedInto() throws IOException {
        Path zip = folder.resolve("zip.bin");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("book.bin"));
            out.write(Files.readAllBytes(build("1. e4 *")));
        }
        byte[] noise = new byte[100 * BookEntry.BYTES];
        random.nextBytes(noise);
        Map<Path, String> causes = Map.of(
                zip,
                "it is a zip archive",
                Files.write(folder.resolve("noise.bin"), noise),
                "its positions are not in order",
                Files.write(folder.resolve("cut.bin"), new byte[BookEntry.BYTES + 1]),
                "its size");
        for (Path file : causes.keySet()) {
            byte[] before = Files.readAllBytes(file);
            String message = file + " is not a Polyglot book: " + causes.get(file);
            assertThatIOException().isThrownBy(() -> Book.open(file)).withMessageStartingWith(message);
            assertThatIOException().isThrownBy(() -> merge("1. e4 *", file)).withMessageStartingWith(message);
            assertThat(file).hasBinaryContent(before);
        }
        assertThatIOException().isThrownBy(() -> Book.open(folder)).withMessageContaining("not a regular file");
    }

    @Test
    void winsCountTwiceAndLossesAndVariationsNotAtAll() throws IOException {
        Path file = build("1. e4 (1. b3) e5 1-0 1. e4 c5 1/2-1/2 1. d4 d5 0-1 1. c4 -- 2. g3 *");
        assertThat(moves(file, Board.standard())).containsExactly("e4 3", "c4 1");
        assertThat(moves(file, play(Board.standard(), "e4"))).containsExactly("c5 1");
        assertThat(moves(file, play(Board.standard(), "d4"))).containsExactly("d5 2");
        assertThat(file).hasSize(4 * BookEntry.BYTES);
    }

    @Test
    void anUnderpromotionSurvives() throws IOException {
        String fen = "8/2P5/7k/8/8/8/8/4K3 w - - 0 1";
        assertThat(moves(build("[FEN \"" + fen + "\"] 1. c8=N *"), Fen.parse(fen)))
                .containsExactly("c8=N 1");
    }

    @Test
    void weightsPastSixteenBitsKeepTheirProportions() throws IOException {
        Path file = build("1. e4 1-0\n".repeat(40_000) + "1. d4 1-0\n".repeat(10_000) + "1. c4 *");
        assertThat(moves(file, Board.standard())).containsExactly("e4 65535", "d4 16384", "c4 1");
    }

    @Test
    void mergingAddsWeightsAndKeepsWhatOtherProgramsWrote() throws IOException {
        BookEntry header = new BookEntry(BookEntry.HEADER_KEY, 0x4050, 0x4740, 0x0a312e30);
        BookEntry last = new BookEntry(-1, code("a2", "a3"), 0, 5);
        Path file = bookOf(header, header, new BookEntry(START_KEY, code("e2", "e4"), 10, 77), last);
        merge("1. e4 1-0 1. d4 *", file);
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        List<BookEntry> entries = new ArrayList<>();
        while (bytes.hasRemaining()) {
            entries.add(BookEntry.read(bytes));
        }
        BookEntry e4 = new BookEntry(START_KEY, code("e2", "e4"), 12, 77);
        assertThat(entries).containsExactly(header, header, e4, new BookEntry(START_KEY, code("d2", "d4"), 1, 0), last);
    }

    @Test
    void aMergeThatFailsHalfwayLeavesTheOldBookAndNothingElse() throws IOException {
        BookEntry[] entries = new BookEntry[1000];
        Arrays.setAll(entries, index -> new BookEntry(index == 998 ? 1 : (index + 1L) << 50, 1, 1, 0));
        Path file = bookOf(entries);
        Book.open(file);
        byte[] before = Files.readAllBytes(file);
        assertThatIOException().isThrownBy(() -> merge("1. e4 *", file)).withMessageContaining("not in order");
        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("book.bin", "games.pgn");
    }

    private Path build(String pgn) throws IOException {
        Path file = folder.resolve("book.bin");
        merge(pgn, file);
        return file;
    }

    private void merge(String pgn, Path file) throws IOException {
        try (BookBuilder builder = new BookBuilder()) {
            builder.add(
                    InputFile.of(Files.writeString(folder.resolve("games.pgn"), pgn)),
                    Dialect.STANDARD,
                    Assertions::fail);
            builder.mergeInto(file);
        }
    }

    @Test
    void onlySoManyEntriesOfAPositionAreRead() throws IOException {
        BookEntry[] entries = new BookEntry[BookEntries.MOST_PER_POSITION + 1];
        Arrays.fill(entries, new BookEntry(START_KEY, code("e2", "e4"), 2, 0));
        entries[entries.length - 2] = new BookEntry(START_KEY, code("d2", "d4"), 1, 0);
        entries[entries.length - 1] = new BookEntry(START_KEY, code("c2", "c4"), 1, 0);
        assertThat(moves(bookOf(entries), Board.standard())).containsExactly("e4 2", "d4 1");
    }

    private Path bookOf(BookEntry... entries) throws IOException {
        Path file = folder.resolve("book.bin");
        try (OutputStream out = Files.newOutputStream(file)) {
            for (BookEntry entry : entries) {
                out.write(entry.toBytes());
            }
        }
        return file;
    }

    private static int code(String from, String to) {
        return Square.fromName(from) * Square.COUNT + Square.fromName(to);
    }

    private static List<String> moves(Path file, Board board) throws IOException {
        return Book.open(file).moves(board).stream()
                .map(move -> San.format(board, move.move()) + " " + move.weight())
                .toList();
    }

    private static Board play(Board board, String... moves) {
        for (String move : moves) {
            board.make(San.parse(board, move));
        }
        return board;
    }
}
