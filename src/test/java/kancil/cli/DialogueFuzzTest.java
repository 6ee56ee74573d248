package kancil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kancil.console.session.ConsoleEnvironment.Seat;
import kancil.fuzz.Fuzzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Changes of protocol in any order, while searches run. */
class DialogueFuzzTest {
    private static final int LINES = 20;
    private static final List<String> COMMANDS = List.of("""
            uci|isready|ucinewgame|go infinite|go depth 2|go ponder depth 3|stop|ponderhit|position startpos moves e2e4
            setoption name Threads value 2|xboard|protover 2|new|force|analyze|hard|e2e4|undo|?|ping 1|sd 2|post
            """.split("[|\n]"));

    @Test
    void everyUciSearchEndsWithItsMove(@TempDir Path folder) throws InterruptedException {
        Fuzzer.run("dialogue", 10, random -> {
            List<String> lines = Stream.generate(() -> Fuzzer.pick(COMMANDS, random))
                    .limit(LINES)
                    .toList();
            // The clock of a test stands still, so whatever thinks outside UCI has a depth to end it.
            String input = "depth 2\nfen\n" + String.join("\n", lines).replaceAll("(?m)^(e2e4|\\?)$", "sd 2\n$1")
                    + "\nisready\n";
            Run run = Run.ofDialogue("-M 1", input, Seat.PIPE, folder);

            assertThat(run.out())
                    .as("after %s", lines)
                    .contains("readyok")
                    .doesNotContain("internal fault", "search failed");
            assertThat(run.out().lines().filter(line -> line.startsWith("bestmove ")))
                    .as("after %s", lines)
                    .hasSameSizeAs(lines.stream()
                            .filter(line -> line.startsWith("go "))
                            .toList());
        });
    }
}
