package kancil.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import kancil.engine.Engine;
import kancil.engine.Environment;
import kancil.engine.Options;
import kancil.io.FrontEnd;
import kancil.io.LineWriter;

/** Plays the client of a front end that has a real engine, a {@link TestClock} and no warm-up. */
public final class Conversation implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;

    private final BlockingQueue<String> output = new LinkedBlockingQueue<>();
    private final TestClock clock = new TestClock();
    private final Engine engine;
    private final FrontEnd frontEnd;
    private volatile boolean hungUp;

    public Conversation(BiFunction<Engine, LineWriter, FrontEnd> protocol) {
        engine = new Engine(text -> frontEnd().notice(text), new Environment(clock, Duration.ZERO, 1));
        engine.set(Options.HASH, "1");
        frontEnd = protocol.apply(engine, new LineWriter(new PrintWriter(new Lines()) {
            @Override
            public boolean checkError() {
                return hungUp;
            }
        }));
    }

    public TestClock clock() {
        return clock;
    }

    public Engine engine() {
        return engine;
    }

    public FrontEnd frontEnd() {
        return frontEnd;
    }

    /** Sends lines that are parted by "; ". */
    public Conversation send(String lines) {
        for (String line : lines.split("; ", -1)) {
            assertThat(frontEnd.handle(line)).as("goes on after %s", line).isTrue();
        }
        return this;
    }

    /** Takes the output up to and including the next line that starts so. */
    public List<String> upTo(String start) {
        return upTo(line -> line.startsWith(start));
    }

    public List<String> upTo(Predicate<String> isLast) {
        List<String> lines = new ArrayList<>();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        try {
            do {
                String line = output.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                assertThat(line).as("a further line after %s", lines).isNotNull();
                lines.add(line);
            } while (!isLast.test(last(lines)));
        } catch (InterruptedException interrupted) {
            throw new AssertionError("still waiting after " + lines, interrupted);
        }
        return lines;
    }

    /** Skips to the next line that starts so, and returns it. */
    public String await(String start) {
        return last(upTo(start));
    }

    /** Takes the output so far. */
    public List<String> drain() {
        List<String> lines = new ArrayList<>();
        output.drainTo(lines);
        return lines;
    }

    /** Makes writes count as failed, as when the client has died. */
    public void hangUp() {
        hungUp = true;
    }

    @Override
    public void close() {
        frontEnd.leave();
        engine.close();
    }

    public static String last(List<String> lines) {
        return lines.get(lines.size() - 1);
    }

    /** Takes each write for a line, so that a line written in parts fails the test that expects it. */
    private final class Lines extends Writer {
        @Override
        public void write(char[] text, int offset, int length) {
            String written = new String(text, offset, length);
            boolean whole = written.indexOf('\n') == length - 1;
            output.add(whole ? written.substring(0, length - 1) : "not one line: " + written);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
