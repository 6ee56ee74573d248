package kancil.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kancil.board.Board;
import kancil.board.IllegalPositionException;
import kancil.board.Perft;
import kancil.engine.Bench;
import kancil.notation.Epd;
import kancil.notation.Fen;
import kancil.notation.NotationException;
import kancil.notation.San;
import kancil.notation.Variant;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import org.junit.jupiter.api.Test;

/** Damaged text is refused with a reason, or else gives something that survives being written and read again. */
class NotationFuzzTest {
    private static final List<Board> BOARDS = Bench.positions();
    private static final List<String> FENS = BOARDS.stream().map(Fen::format).toList();
    private static final List<String> MOVES =
            List.of("e4", "Nbd2", "cxd8=Q+", "0-0-0", "O-O", "dxc6 e.p.", "Qh4e1#", "--", "b8N");
    private static final List<String> RECORDS = List.of(
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - bm e4 Nf3; am f3; id \"a; \\\"b\";",
            "6k1/5ppp/8/8/8/8/8/R3K3 w Q - dm 1; hmvc 99; fmvn 80; c0 \"mate\"",
            "6k1/5ppp/8/8/8/8/8/R3K3 w - - 3 40 bm #1;");
    private static final List<String> GAMES = List.of("""
            [Event "a \\"b\\""]
            [White "R\u00e9ti"]
            [Result "1-0"]

            {Before.} 1. e4 $1 e5!? (1... c5 {open} 2. Nf3 (2. c3) d6) 2. Nf3 ; to the end
            Nc6 3. Bb5 -- 4. O-O {[%clk 0:01:00]} 1-0

            % aside
            [Event "c"] [Result "*"] d2d4 d7d5 *
            """, """
            [Variant "Chess960"]
            [SetUp "1"]
            [FEN "r3k2r/1P3pp1/2n4p/2pP4/8/5N2/p4PPP/2R1K2R w Hah c6 0 22"]

            22. dxc6 e.p. a1=Q 23. bxa8=N 0-0 1/2-1/2
            """);

    @Test
    void fen() throws InterruptedException {
        Fuzzer.run(
                "FEN",
                3000,
                random -> unlessRefused(() ->
                                Fen.parse(Fuzzer.mutated(FENS, random), Fuzzer.pick(List.of(Variant.values()), random)))
                        .ifPresent(board -> {
                            Board again = Fen.parse(Fen.formatShredder(board), Variant.CHESS960);
                            assertThat(again.key()).isEqualTo(board.key());
                            assertThat(Perft.count(again, 2)).isEqualTo(Perft.count(board, 2));
                        }));
    }

    @Test
    void san() throws InterruptedException {
        Fuzzer.run("SAN", 3000, random -> {
            Board board = Fuzzer.pick(BOARDS, random);
            List<String> samples = new ArrayList<>(MOVES);
            for (int move : board.legalMoves()) {
                samples.add(San.format(board, move));
            }
            unlessRefused(() -> San.parse(board, Fuzzer.mutated(samples, random)))
                    .ifPresent(move -> assertThat(board.legalMoves()).contains(move));
        });
    }

    @Test
    void epd() throws InterruptedException {
        Fuzzer.run(
                "EPD",
                3000,
                random -> unlessRefused(() -> Epd.parse(Fuzzer.mutated(RECORDS, random)))
                        .ifPresent(record -> {
                            unlessRefused(() -> record.moves("bm"));
                            assertThat(Epd.parse(record.format()).format()).isEqualTo(record.format());
                        }));
    }

    @Test
    void pgn() throws InterruptedException {
        Fuzzer.run("PGN", 2000, random -> {
            for (PgnGame game : readUnlessBinary(Fuzzer.mutated(GAMES, random))) {
                ByteArrayOutputStream written = new ByteArrayOutputStream();
                PgnWriter.write(game, written);
                assertThat(read(
                                written.toByteArray(),
                                fault -> assertThat(fault).isNull()))
                        .singleElement()
                        .satisfies(again -> assertThat(again.finalBoard().key())
                                .isEqualTo(game.finalBoard().key()));
            }
        });
    }

    /** A file with zero bytes may be refused as a whole, and no other. */
    private static List<PgnGame> readUnlessBinary(String file) {
        try {
            return read(file.getBytes(ISO_8859_1), fault -> assertThat(fault).startsWith("fuzz:"));
        } catch (IOException refusal) {
            assertThat(refusal).hasMessageStartingWith("fuzz is not a text file");
            assertThat(file).contains("\0");
            return List.of();
        }
    }

    private static List<PgnGame> read(byte[] file, Consumer<String> faults) throws IOException {
        List<PgnGame> games = new ArrayList<>();
        try (PgnReader reader = new PgnReader(new ByteArrayInputStream(file), "fuzz", faults)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                games.add(game);
            }
        }
        return games;
    }

    private static <T> Optional<T> unlessRefused(Supplier<T> parser) {
        try {
            return Optional.of(parser.get());
        } catch (NotationException | IllegalPositionException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
            return Optional.empty();
        }
    }
}
