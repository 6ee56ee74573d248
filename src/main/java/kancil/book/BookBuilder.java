package kancil.book;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.io.AtomicFile;
import kancil.io.InputFile;
import kancil.io.OutputFile;
import kancil.notation.Dialect;
import kancil.notation.pgn.PgnEntry;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnLine;
import kancil.notation.pgn.PgnMove;
import kancil.notation.pgn.PgnReader;
import org.jspecify.annotations.Nullable;

/**
 * Builds a book from games. A move weighs 2 for each game that its side won, and 1 for each that was
 * drawn or unfinished. A file is replaced only by a complete book.
 */
public final class BookBuilder implements Closeable {
    public static final int DEFAULT_MAX_PLY = 40;
    public static final int DEFAULT_MIN_GAMES = 1;

    private static final int WIN_POINTS = 2;

    private final Sightings sightings = new Sightings();
    private final OptionalInt maxPly;
    private final int minGames;
    private final boolean takesVariations;
    private long games;
    private long skipped;
    private long variationsLeftOut;
    private long entriesWritten;

    public BookBuilder() {
        this(OptionalInt.empty(), DEFAULT_MIN_GAMES, false);
    }

    /**
     * Starts a book of the moves played in at least {@code minGames} games.
     *
     * @param maxPly how much of each game to read. Without it, games are checked to their end, and the book takes
     *     their first {@link #DEFAULT_MAX_PLY} plies
     * @param takesVariations whether side lines count too. They have no result, so their moves weigh as in a draw
     */
    public BookBuilder(OptionalInt maxPly, int minGames, boolean takesVariations) {
        this.takesVariations = takesVariations;
        this.maxPly = maxPly;
        this.minGames = minGames;
    }

    /** Adds a PGN file. Each broken game is skipped, and told to {@code problems} as "file:line: cause". */
    public void add(InputFile pgn, Dialect dialect, Consumer<String> problems) throws IOException {
        try (PgnReader reader = PgnReader.open(pgn, dialect, problems)) {
            maxPly.ifPresent(reader::cutAfter);
            for (PgnEntry entry = reader.nextEntry(); entry != null; entry = reader.nextEntry()) {
                if (entry.game().isPresent()) {
                    add(entry.game().get());
                } else if (entry.problem().isPresent()) {
                    skipped++;
                }
            }
        }
    }

    public long skipped() {
        return skipped;
    }

    public long variationsLeftOut() {
        return variationsLeftOut;
    }

    /** Returns the number of games added. */
    public long games() {
        return games;
    }

    /** Writes the book, and returns its number of moves. A book without moves is refused. */
    public long write(OutputFile file) throws IOException {
        file.write("bin", out -> writeEntries(null, out));
        return entriesWritten;
    }

    /** Like {@link #write}, but if the file holds a book, its moves stay and the new weights are added to theirs. */
    public long mergeInto(Path file) throws IOException {
        return AtomicFile.locked(file, () -> merge(file));
    }

    private long merge(Path file) throws IOException {
        if (!Files.exists(file) || Files.size(file) == 0) {
            return write(OutputFile.of(file));
        }
        AtomicFile.write(file, out -> {
            try (BookFile old = new BookFile(file)) {
                old.requireBook();
                writeEntries(old, out);
            }
        });
        return entriesWritten;
    }

    @Override
    public void close() throws IOException {
        sightings.close();
    }

    private void add(PgnGame game) throws IOException {
        games++;
        int whitePoints = switch (game.result()) {
            case "1-0" -> WIN_POINTS;
            case "0-1" -> 0;
            default -> WIN_POINTS / 2;
        };
        add(game.mainLine(), game.startingBoard(), whitePoints);
    }

    private void add(PgnLine line, Board board, int whitePoints) throws IOException {
        int startPly = board.ply();
        for (PgnMove annotated : line.moves()) {
            int move = annotated.move();
            // No game reaches what follows a null move.
            if (board.ply() == maxPly.orElse(DEFAULT_MAX_PLY) || move == Move.NONE) {
                break;
            }
            for (PgnLine variation : annotated.variations()) {
                if (takesVariations) {
                    add(variation, board, WIN_POINTS / 2);
                } else {
                    variationsLeftOut++;
                }
            }
            if (!wasPlayedBefore(board, move)) {
                int points = board.sideToMove() == Color.WHITE ? whitePoints : WIN_POINTS - whitePoints;
                sightings.add(PolyglotKey.of(board), PolyglotMove.encode(move), points);
            }
            board.make(move);
        }
        while (board.ply() > startPly) {
            board.unmake();
        }
    }

    // A game that repeats itself still counts once.
    private static boolean wasPlayedBefore(Board board, int move) {
        int earliest = Math.max(0, board.ply() - board.halfmoveClock());
        for (int ply = board.ply() - 4; ply >= earliest; ply -= 2) {
            if (board.keyAt(ply) == board.key() && board.moveInto(ply + 1) == move) {
                return true;
            }
        }
        return false;
    }

    private void writeEntries(@Nullable BookFile old, OutputStream out) throws IOException {
        if (games == 0) {
            throw new IOException("no game could be read, so no book was written");
        }
        entriesWritten = 0;
        long oldIndex = old == null ? 0 : copyHeader(old, out);
        for (int bucket = 0; bucket < Sightings.BUCKETS; bucket++) {
            Tally tally = new Tally(minGames);
            sightings.visit(bucket, tally::addGame);
            oldIndex = old == null ? 0 : tallyOld(old, oldIndex, bucket, tally);
            for (BookEntry entry : tally.entries()) {
                out.write(entry.toBytes());
                entriesWritten++;
            }
        }
        if (entriesWritten == 0) {
            throw new IOException("no move both scored and was played often enough, so no book was written");
        }
    }

    // This and tallyOld return the index of the first entry that they left.
    private static long copyHeader(BookFile old, OutputStream out) throws IOException {
        long index = 0;
        while (index < old.count() && old.get(index).key() == BookEntry.HEADER_KEY) {
            out.write(old.get(index++).toBytes());
        }
        return index;
    }

    private static long tallyOld(BookFile old, long firstIndex, int bucket, Tally tally) throws IOException {
        long key = firstIndex == 0 ? 0 : old.get(firstIndex - 1).key();
        long index = firstIndex;
        while (index < old.count()) {
            BookEntry entry = old.get(index);
            key = old.keyFollowing(key, entry);
            if (Sightings.bucketOf(key) != bucket) {
                break;
            }
            tally.addOld(entry);
            index++;
        }
        return index;
    }
}
