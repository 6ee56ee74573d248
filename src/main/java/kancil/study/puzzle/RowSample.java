package kancil.study.puzzle;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import kancil.io.FileTrouble;
import kancil.io.LineReader;
import kancil.io.Reservoir;
import kancil.io.TextLines;
import org.jspecify.annotations.Nullable;

/**
 * An even sample of a file's rows, drawn in the background. A compressed file can only be read from its start, so it is
 * passed over in blocks at the speed of decompression, and a few blocks are kept. A small file is kept whole.
 */
final class RowSample {
    private static final int BLOCK_BYTES = 16 * 1024;
    private static final int MOST_BLOCKS = 128;

    /** A line with its number. */
    record Row(int number, String text) {}

    private final Reservoir<List<Row>> blocks;
    private final CompletableFuture<Void> done = new CompletableFuture<>();
    private volatile boolean isPartial;
    private volatile @Nullable String trouble;

    /** Starts to draw from the rest of the lines, and closes them at their end. */
    RowSample(TextLines lines, RandomGenerator random) {
        blocks = new Reservoir<>(MOST_BLOCKS, random);
        Thread thread = new Thread(() -> draw(lines), "kancil-puzzles");
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns the blocks so far, after waiting a while for the end of the file. */
    List<List<Row>> blocks(Duration patience) {
        done.copy()
                .completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        synchronized (blocks) {
            return blocks.sample();
        }
    }

    boolean isDone() {
        return done.isDone();
    }

    /** Tells whether the file has rows that the sample lacks. */
    boolean isPartial() {
        return isPartial;
    }

    /** Says, once, what kept a part of the file from being read. */
    Optional<String> takeTrouble() {
        Optional<String> taken = Optional.ofNullable(trouble);
        trouble = null;
        return taken;
    }

    private void draw(TextLines lines) {
        try (lines) {
            boolean more = true;
            for (int count = 0; more; count++) {
                isPartial = count >= MOST_BLOCKS;
                more = blocks.wantsNext() ? keepBlock(lines) : lines.skipAbout(BLOCK_BYTES);
            }
        } catch (IOException failure) {
            trouble = FileTrouble.describe(failure);
        } finally {
            done.complete(null);
        }
    }

    private boolean keepBlock(TextLines lines) throws IOException {
        List<Row> block = new ArrayList<>();
        try {
            for (int bytes = 0; bytes < BLOCK_BYTES; ) {
                String line = nextLine(lines);
                if (line == null) {
                    return false;
                }
                block.add(new Row(lines.number(), line));
                bytes += line.length() + 1;
            }
            return true;
        } finally {
            synchronized (blocks) {
                blocks.keep(block);
            }
        }
    }

    private @Nullable String nextLine(TextLines lines) throws IOException {
        try {
            return lines.next();
        } catch (LineReader.LineTooLongException tooLong) {
            trouble = tooLong.getMessage();
            return "";
        }
    }
}
