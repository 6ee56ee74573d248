package kancil.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import kancil.board.Board;
import kancil.book.Book;
import kancil.book.BookMove;
import kancil.eval.Evaluator;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.NetworkFile;
import kancil.eval.nnue.NeuralEvaluator;
import kancil.train.data.DataReader;
import kancil.train.network.Checkpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A damaged file is refused by name, or else can be used. Half have their checksums mended, to get past that check. */
class FileFuzzTest {
    private static final int NETWORK_BODY = 24;
    private static final int FIRST_GAME = 8;
    private static final int GAME_FRAME = 12;
    private static final int BOOK_PLIES = 8;

    private interface Use {
        void of(Path file) throws IOException;
    }

    @TempDir
    private Path folder;

    @Test
    void book() throws Exception {
        fuzz("/kancil/book/repertoire.bin", bytes -> {}, file -> {
            Book book = Book.open(file);
            Board board = Board.standard();
            while (board.ply() < BOOK_PLIES && !book.moves(board).isEmpty()) {
                for (BookMove move : book.moves(board)) {
                    assertThat(board.legalMoves()).contains(move.move());
                }
                board.make(book.moves(board).get(0).move());
            }
        });
    }

    @Test
    void network() throws Exception {
        fuzz(
                "/kancil/cli/v1.knet",
                bytes -> mendChecksum(bytes, NETWORK_BODY - Integer.BYTES, NETWORK_BODY, bytes.limit()),
                file -> assertThat(
                                new NeuralEvaluator(NetworkFile.read(file), Kernel.best()).evaluate(Board.standard()))
                        .isBetween(-Evaluator.LIMIT, Evaluator.LIMIT));
    }

    @Test
    void checkpoint() throws Exception {
        fuzz(
                "/kancil/cli/v1.knet.checkpoint",
                bytes -> mendChecksum(bytes, bytes.limit() - Integer.BYTES, 0, bytes.limit() - Integer.BYTES),
                file -> assertThat(Checkpoint.read(file).shape().width()).isPositive());
    }

    @Test
    void trainingData() throws Exception {
        fuzz("/kancil/cli/v1.kdata", FileFuzzTest::mendGames, file -> {
            try (DataReader reader = DataReader.open(file)) {
                for (int game = 0; game < reader.games(); game++) {
                    reader.visit(
                            game,
                            (board, score, halfPoints) -> assertThat(halfPoints).isBetween(0, 2));
                }
            }
        });
    }

    private void fuzz(String resource, Consumer<ByteBuffer> mending, Use use) throws Exception {
        byte[] sample;
        try (InputStream in = getClass().getResourceAsStream(resource)) {
            sample = in.readAllBytes();
        }
        Path file = folder.resolve("fuzzed");
        use.of(Files.write(file, sample));
        Fuzzer.run(resource, 300, random -> {
            byte[] damaged = Fuzzer.mutated(sample, random);
            if (random.nextBoolean()) {
                mending.accept(ByteBuffer.wrap(damaged));
            }
            try {
                use.of(Files.write(file, damaged));
            } catch (IOException refusal) {
                assertThat(refusal).hasMessageContaining("fuzzed");
            }
        });
    }

    private static void mendGames(ByteBuffer file) {
        int start = FIRST_GAME + GAME_FRAME;
        while (start < file.limit()) {
            int length = Math.max(0, Math.min(file.limit() - start, file.getInt(start - GAME_FRAME)));
            mendChecksum(file, start - Integer.BYTES, start, start + length);
            start += length + GAME_FRAME;
        }
    }

    private static void mendChecksum(ByteBuffer file, int place, int from, int to) {
        if (from < to) {
            CRC32C checksum = new CRC32C();
            checksum.update(file.slice(from, to - from));
            file.putInt(place, (int) checksum.getValue());
        }
    }
}
