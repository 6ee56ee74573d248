package kancil.book;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import kancil.board.Board;
import kancil.board.Draws;
import kancil.board.Move;

/**
 * An opening book in Polyglot's format. Its file is open only during a look-up, so there is nothing to close, threads
 * may share it, and a rebuilt file counts at once.
 */
public final class Book {
    private static final String BUILT_IN = "repertoire.bin";

    private interface Source {
        BookEntries open() throws IOException;
    }

    private record InMemory(ByteBuffer bytes) implements BookEntries {
        @Override
        public long count() {
            return bytes.capacity() / BookEntry.BYTES;
        }

        @Override
        public BookEntry get(long index) {
            return BookEntry.read(bytes.slice((int) index * BookEntry.BYTES, BookEntry.BYTES));
        }

        @Override
        public void close() {}
    }

    private final Source source;

    private Book(Source source) {
        this.source = source;
    }

    /** Returns Kancil's own repertoire, which the build compiles from the folder {@code book}. */
    public static Book builtIn() {
        try (InputStream in = Objects.requireNonNull(Book.class.getResourceAsStream(BUILT_IN), BUILT_IN)) {
            BookEntries entries = new InMemory(ByteBuffer.wrap(in.readAllBytes()));
            return new Book(() -> entries);
        } catch (IOException damagedJar) {
            throw new UncheckedIOException(damagedJar);
        }
    }

    /**
     * Returns the book in a file.
     *
     * @throws IOException with the cause in words, if the file cannot be read or is no book
     */
    public static Book open(Path file) throws IOException {
        try (BookFile entries = new BookFile(file)) {
            entries.requireBook();
        }
        return new Book(() -> new BookFile(file));
    }

    /** Returns the book's legal moves in a position, the heaviest first. */
    public List<BookMove> moves(Board board) throws IOException {
        int[] legalMoves = board.legalMoves();
        Map<Integer, Integer> weights = new LinkedHashMap<>();
        try (BookEntries entries = source.open()) {
            for (BookEntry entry : entries.find(PolyglotKey.of(board))) {
                int move = PolyglotMove.decode(entry.move(), legalMoves);
                if (move != Move.NONE && entry.weight() > 0) {
                    weights.merge(move, entry.weight(), Math::max);
                }
            }
        }
        return weights.entrySet().stream()
                .map(weighted -> new BookMove(weighted.getKey(), weighted.getValue()))
                .sorted(Comparator.comparingInt(BookMove::weight).reversed())
                .toList();
    }

    /**
     * Chooses a move to play, if the book has one. A book could go round in circles, so it gives none in a position
     * that the game has seen before, and none that leads to such a position. The board is used and left as it was.
     */
    public OptionalInt choose(Board board, BookChoice choice, RandomGenerator random) throws IOException {
        if (Draws.hasOccurredBefore(board)) {
            return OptionalInt.empty();
        }
        List<BookMove> moves = moves(board).stream()
                .filter(candidate -> !Draws.repeatsAfter(board, candidate.move()))
                .toList();
        return moves.isEmpty() ? OptionalInt.empty() : OptionalInt.of(choice.pick(moves, random));
    }
}
