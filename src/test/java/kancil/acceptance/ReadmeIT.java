package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kancil.support.Acceptance;
import kancil.support.Acceptance.Finished;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's examples. Maven's have made the build under test, and no package source has cutechess-cli. */
class ReadmeIT {
    private static final Pattern SHELL_BLOCK = Pattern.compile("(?s)```sh\n(.*?)```");

    /** Gives XBoard a screen, and a game to end with. */
    private static final String XBOARD_GAME =
            "xvfb-run --auto-servernum %s -scp target/kancil -matchGames 1 -depth 2 -xexit -xanimate -xponder -soundProgram true";

    static Stream<String> examples() throws IOException {
        return SHELL_BLOCK
                .matcher(Files.readString(Path.of("README.md")))
                .results()
                .flatMap(block -> block.group(1).replace("\\\n", "").lines())
                .flatMap(line -> Stream.of(line.replaceFirst(" +#.*", "").split(" && ")))
                .filter(command -> !command.startsWith("mvn ") && !command.startsWith("cutechess-cli "));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void runs(String example, @TempDir Path folder) throws Exception {
        for (String part : List.of("target", "book", "perft-suites")) {
            Files.createSymbolicLink(folder.resolve(part), Path.of(part).toAbsolutePath());
        }
        String command = example.startsWith("xboard ") ? XBOARD_GAME.formatted(example) : example;
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
        shell.environment().put("HOME", folder.toString());
        Finished finished = Acceptance.run(shell, "quit\n");
        assertThat(finished.exitCode()).as(finished.toString()).isZero();
        assertThat(finished.out() + finished.err()).isNotBlank();
    }
}
