package kancil.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kancil.support.Acceptance;
import kancil.support.Acceptance.Finished;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built jar under real clients: python-chess, and XBoard on a virtual screen. */
class ClientsIT {
    private static final List<String> VIRTUAL_SCREEN = List.of("xvfb-run", "--auto-servernum");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"uci", "xboard"})
    void pythonChessPlaysPondersAndAnalyses(String protocol) throws Exception {
        run(List.of(script("python_chess_client.py"), List.of(protocol), Acceptance.kancil()));
    }

    @Test
    void pythonChessPondersWithTheStockSettingsOfLichessBot() throws Exception {
        run(List.of(script("python_chess_client.py"), List.of("lichess"), Acceptance.kancil()));
    }

    @Test
    void xboardPlaysAWholeGame() throws Exception {
        run(List.of(
                VIRTUAL_SCREEN,
                xboard(),
                List.of(
                        "-scp",
                        engine(),
                        "-matchGames",
                        "1",
                        "-sgf",
                        "game.pgn",
                        "-debug",
                        "-nameOfDebugFile",
                        "talk.txt")));

        // Its stock settings name a folder of tables that does not exist, and these lines would raise a dialog.
        assertThat(folder.resolve("talk.txt"))
                .content(ISO_8859_1)
                .contains("egtpath syzygy")
                .doesNotContainPattern("(?m)<\\w+ *: (tell|Error)");
        // XBoard checks every move and claim, and would name a forfeit here.
        assertThat(Files.readString(folder.resolve("game.pgn")).replaceAll("\\s+", " "))
                .contains("[White \"Kancil ", "[Black \"Kancil ", " 10. ")
                .containsPattern("(?i)\\{[^}]*(mate|repetition|material|move rule)[^}]*} (1-0|0-1|1/2-1/2) $");
    }

    @Test
    void zippyPlaysOnAServer() throws Exception {
        List<String> zippy = List.of("-zp", "-getMoveList", "false", "-firstOptions", "Resign=Always", "-debug");
        // On a server XBoard ignores its own -depth.
        List<String> shallow = List.of("-firstInitString", "new\nsd 4\n");
        Finished server = run(List.of(VIRTUAL_SCREEN, script("zippy_server.py"), xboard(), zippy, shallow));
        assertThat(server.out().lines()).containsExactly("checkmate 1-0", "agreement 1/2-1/2", "resignation 1-0");
        assertThat(folder.resolve("xboard.debug"))
                .content()
                .contains(">first : ics 127.0.0.1", ">first : name Rival", ">first : rating 2000 2000")
                .doesNotContain("<first : Error", "<first : Illegal");
    }

    private static List<String> xboard() {
        String options = "-depth 4 -tc 5 -ponder -xexit -xanimate -saveSettingsOnExit false -soundProgram true";
        List<String> command = new ArrayList<>(List.of("xboard", "-fcp", engine()));
        command.addAll(List.of(options.split(" ")));
        return command;
    }

    // Quoted, as for a path with spaces.
    private static String engine() {
        return Acceptance.kancil().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
    }

    private static List<String> script(String name) throws Exception {
        return List.of(
                Acceptance.python(),
                Path.of(ClientsIT.class.getResource(name).toURI()).toString());
    }

    private Finished run(List<List<String>> parts) throws IOException, InterruptedException {
        ProcessBuilder program =
                new ProcessBuilder(parts.stream().flatMap(List::stream).toList()).directory(folder.toFile());
        // The user's own XBoard settings must not count.
        program.environment().put("HOME", folder.toString());
        Finished finished = Acceptance.run(program, "");
        assertThat(finished.exitCode()).as(finished.toString()).isZero();
        return finished;
    }
}
