package kancil.study.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import kancil.io.AtomicFile;
import kancil.io.FileTrouble;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The finished part of a job, beside its output: a header, and then a line of JSON for each stretch of the input. A
 * kill can tear only the last line, which then counts as not done.
 */
final class Journal implements Closeable {
    private static final String HEADER = "kancil annotation 1 ";
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private final Path file;
    private final FileChannel channel;
    private final String header;

    /** Ctrl-C ends the JVM without closing anything, and an empty journal would only be litter. */
    private final Thread onInterrupt;

    /** The earlier run's lines, for as long as they are those of this run's input. */
    private @Nullable BufferedReader earlier;

    private long keptBytes;

    private Journal(Path file, String settings) throws IOException {
        this.file = file;
        header = HEADER + GSON.toJson(settings);
        onInterrupt = new Thread(() -> deleteIfEmpty(file.toFile()));
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        channel = FileChannel.open(file, CREATE, READ, WRITE);
    }

    /** Opens the journal of an output. {@code settings} names all that bears on the results. */
    static Journal of(Path output, String settings, boolean resumes, Consumer<String> notices) throws IOException {
        Path file = output.resolveSibling(output.getFileName() + ".resume");
        AtomicFile.requireWritable(output);
        Journal journal = new Journal(file, settings);
        try {
            journal.begin(output, resumes, notices);
            return journal;
        } catch (IOException refused) {
            journal.release();
            throw refused;
        }
    }

    /** Returns the earlier run's result for the next stretch, if it had this one. */
    Optional<Annotated> recall(String input) throws IOException {
        String line = earlier == null ? null : earlier.readLine();
        Optional<Annotated> found = parse(line).filter(done -> done.input().equals(input));
        long end = keptBytes + (line == null ? 0 : line.getBytes(UTF_8).length + 1);
        if (found.isEmpty() || end > channel.size()) {
            earlier = null;
            return Optional.empty();
        }
        keptBytes = end;
        return found;
    }

    void add(Annotated done) throws IOException {
        ByteBuffer line = UTF_8.encode((keptBytes == 0 ? header + "\n" : "") + GSON.toJson(done) + "\n");
        try {
            channel.truncate(keptBytes);
            while (line.hasRemaining()) {
                keptBytes += channel.write(line, keptBytes);
            }
        } catch (IOException trouble) {
            throw FileTrouble.writing(file.toString(), trouble);
        }
    }

    /** Gives all of this run's results again, in their order. */
    void replay(OrderedWork.Sink<Annotated> sink) throws IOException {
        BufferedReader lines = fromStart(channel.truncate(keptBytes));
        lines.readLine();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            sink.take(GSON.fromJson(line, Annotated.class));
        }
    }

    void clear() throws IOException {
        channel.truncate(0);
    }

    /** Forgets the results of every run, once the output is complete. */
    void discard() throws IOException {
        clear();
        Files.deleteIfExists(setAside());
    }

    @Override
    public void close() throws IOException {
        deleteIfEmpty(file.toFile());
        release();
    }

    private void release() throws IOException {
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
        channel.close();
    }

    private void begin(Path output, boolean resumes, Consumer<String> notices) throws IOException {
        if (channel.tryLock() == null) {
            throw new IOException("another Kancil is annotating into " + output);
        }
        BufferedReader lines = fromStart(channel);
        String first = lines.readLine();
        if (first == null) {
            return;
        }
        if (!first.startsWith(HEADER) && !HEADER.startsWith(first)) {
            throw new IOException(file + " is in the way, and is no journal that this Kancil can read");
        }
        if (!resumes) {
            AtomicFile.write(
                    setAside(),
                    out -> Channels.newInputStream(channel.position(0)).transferTo(out));
            notices.accept("starting afresh; to go on with the earlier run instead, stop, rename " + setAside() + " to "
                    + file.getFileName() + " and add --resume");
        } else if (first.equals(header)) {
            earlier = lines;
            keptBytes = header.getBytes(UTF_8).length + 1L;
        } else if (!header.startsWith(first)) {
            throw new IOException(
                    file + " was made with other limits or options; give the same, or leave out --resume");
        }
    }

    /** Where an earlier run's results wait until a run without {@code --resume} has done better. */
    private Path setAside() {
        return file.resolveSibling(file.getFileName() + ".old");
    }

    private static void deleteIfEmpty(File file) {
        if (file.isFile() && file.length() == 0) {
            FileUtils.deleteQuietly(file);
        }
    }

    // Through the one channel, since closing any other to the file would end the lock.
    private static BufferedReader fromStart(FileChannel channel) throws IOException {
        return new BufferedReader(new InputStreamReader(Channels.newInputStream(channel.position(0)), UTF_8));
    }

    private static Optional<Annotated> parse(@Nullable String line) {
        try {
            return Optional.ofNullable(GSON.fromJson(line, Annotated.class));
        } catch (JsonParseException torn) {
            return Optional.empty();
        }
    }
}
