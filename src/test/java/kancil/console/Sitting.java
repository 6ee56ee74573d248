package kancil.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import kancil.console.ConsoleEnvironment.Seat;
import kancil.engine.Engine;
import kancil.engine.Environment;
import kancil.io.LineWriter;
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

    /** What each reading of the clock adds to it. */
    volatile Duration tick = Duration.ZERO;

    @TempDir
    Path folder;

    Engine engine;
    Console console;

    @BeforeEach
    void sitDown() {
        engine = new Engine(notice -> console.notice(notice), new Environment(new TestClock(), Duration.ZERO, 1));
        ConsoleEnvironment environment = new ConsoleEnvironment(
                Seat.PIPE, data(), () -> nanos.addAndGet(tick.toNanos()), () -> LocalDate.EPOCH, () -> "Usage: kancil");
        console = new Console(engine, new LineWriter(new PrintWriter(out)), environment);
        console.start(List.of(), true);
        type("memory 1", "depth 3", "book off");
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
