package kancil.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import kancil.console.session.ConsoleEnvironment;
import kancil.console.session.ConsoleEnvironment.Seat;
import kancil.engine.Engine;
import kancil.engine.Environment;
import kancil.io.LineWriter;
import kancil.support.TestCalendar;
import kancil.support.TestClock;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A piped terminal game with a shallow search, no book, and a clock that moves only when told to. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class Sitting {
    static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    static final String MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

    private final StringWriter out = new StringWriter();
    private final AtomicLong nanos = new AtomicLong();

    final TestCalendar calendar = new TestCalendar();
    /** What each reading of the clock adds to it. */
    volatile Duration tick = Duration.ZERO;

    @TempDir
    Path folder;

    Engine engine;
    Console console;

    @BeforeEach
    void sitDown() {
        sitAt(Seat.PIPE);
        type("memory 1", "depth 3", "book off");
    }

    /** Ends the sitting and begins another with the same data folder, and returns its first words. */
    String restart(Seat seat) {
        standUp();
        sitAt(seat);
        return type("easy", "memory 1", "book off");
    }

    private void sitAt(Seat seat) {
        engine = new Engine(notice -> console.notice(notice), new Environment(new TestClock(), Duration.ZERO, 1));
        ConsoleEnvironment environment = new ConsoleEnvironment(
                seat, data(), () -> nanos.addAndGet(tick.toNanos()), calendar, () -> "Usage: kancil");
        console = new Console(engine, new LineWriter(new PrintWriter(out)), environment);
        console.start(List.of(), seat == Seat.PIPE);
    }

    /** Writes a file, and returns its path. */
    Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @AfterEach
    void standUp() {
        console.leave();
        engine.close();
    }

    Path data() {
        return folder.resolve("data");
    }

    /** Enters lines, and returns all that was printed in reply. */
    String type(String... lines) {
        for (String line : lines) {
            assertThat(console.handle(line)).as("goes on after %s", line).isTrue();
        }
        StringBuffer printed = out.getBuffer();
        String reply = printed.toString();
        printed.delete(0, reply.length());
        assertThat(reply).doesNotContain("internal fault", "\033");
        return reply.stripTrailing();
    }

    void awaitOutput(String text) throws InterruptedException {
        while (!out.toString().contains(text)) {
            Thread.sleep(1);
        }
    }

    void pass(Duration time) {
        nanos.addAndGet(time.toNanos());
    }
}
