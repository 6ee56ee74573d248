package kancil.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A real terminal of 80 by 24: a pseudo-terminal with a tmux server of its own behind it. */
public final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final String FILE_LABELS = " +([a-h] +){7}[a-h]( .*)?";

    private final Path socket;

    /** Runs a shell script in {@code folder}. */
    public Tmux(Path folder, Path script) throws IOException, InterruptedException {
        socket = folder.resolve("tmux");
        run("new-session", "-d", "-x", "80", "-y", "24", "-c", folder.toString(), "sh", script.toString());
    }

    public String run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-S", socket.toString()));
        command.addAll(List.of(arguments));
        Acceptance.Finished finished = Acceptance.run(command, "");
        assertThat(finished.exitCode()).as(finished.err()).isZero();
        return finished.out();
    }

    public void type(String text) throws IOException, InterruptedException {
        run("send-keys", "-l", "--", text);
    }

    /** Presses and releases the left button on a cell, counted from 0. */
    public void click(int column, int row) throws IOException, InterruptedException {
        String report = "\033[<0;" + (column + 1) + ";" + (row + 1);
        type(report + "M" + report + "m");
    }

    /** Returns one of tmux's facts about the terminal, such as {@code alternate_on}. */
    public String fact(String name) throws IOException, InterruptedException {
        return run("display-message", "-p", "#{" + name + "}").strip();
    }

    public String await(String text) throws IOException, InterruptedException {
        return await(screen -> screen.contains(text), text);
    }

    /** Returns the text on the screen once it passes a test. */
    public String await(Predicate<String> test, String description) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        String screen = run("capture-pane", "-p");
        while (!test.test(screen) && Instant.now().isBefore(deadline)) {
            Thread.sleep(50);
            screen = run("capture-pane", "-p");
        }
        assertThat(screen).matches(test, description);
        return screen;
    }

    @Override
    public void close() throws IOException, InterruptedException {
        run("kill-server");
    }

    public void clickSquare(String square) throws IOException, InterruptedException {
        String screen = await(text -> !labels(text).isEmpty(), "has a board");
        List<String> rows = screen.lines().toList();
        String rank = rows.stream()
                .filter(row -> row.startsWith("  " + square.charAt(1)))
                .findFirst()
                .orElseThrow();
        click(labels(screen).indexOf(square.charAt(0)), rows.indexOf(rank));
    }

    /** Returns the row that names the board's files. */
    public static String labels(String screen) {
        return screen.lines()
                .filter(row -> row.matches(FILE_LABELS))
                .findFirst()
                .orElse("");
    }
}
