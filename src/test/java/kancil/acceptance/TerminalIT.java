package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kancil.support.Acceptance;
import kancil.support.Tmux;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The jar on a real pseudo-terminal. Needs tmux. */
class TerminalIT {
    private static final String DOT = "\u25cf";

    @TempDir
    Path folder;

    private Tmux terminal;

    @AfterEach
    void closeTerminal() throws Exception {
        if (terminal != null) {
            terminal.close();
        }
    }

    @Test
    void playsAGameWithMouseAndKeys() throws Exception {
        start("", "");
        terminal.await("Press Enter to play");
        terminal.type("\r");
        assertThat(terminal.await("White to move")).contains("\u265a", "Kancil", "0:00");
        assertThat(terminal.fact("mouse_any_flag")).isEqualTo("1");

        terminal.clickSquare("e2");
        terminal.await(DOT);
        terminal.clickSquare("e4");
        assertThat(terminal.await("My move is :")).contains("1. e4");

        terminal.run("resize-window", "-x", "160", "-y", "50");
        terminal.await(screen -> Tmux.labels(screen).indexOf('h') > 80, "has a larger board");
        terminal.type("depth 2\rsetboard 7k/1P5p/8/8/8/8/8/K7 w - - 0 30\r");
        terminal.await(screen -> screen.strip().endsWith("White (30) :"), "has the new position");
        terminal.clickSquare("b7");
        terminal.clickSquare("b8");
        terminal.await("Promote to which piece?");
        terminal.clickSquare("b6");
        terminal.await("30. b8=R+     Kg7");

        terminal.run("resize-window", "-x", "80", "-y", "24");
        terminal.type("new\rbook off\rdepth off\rst 1000\rd4\r");
        terminal.await("Kancil is thinking");
        terminal.type("e4\r");
        terminal.await("not your turn");
        terminal.run("send-keys", "C-c");
        terminal.await(screen -> screen.strip().endsWith("White (2) :"), "has Kancil's move");

        terminal.type("vers\t\r");
        terminal.await("Kancil 1.");
        terminal.run("send-keys", "Up");
        terminal.await(screen -> screen.strip().endsWith("(2) : version"), "recalls the last line");
        terminal.run("send-keys", "C-u");
        terminal.type("nographic\rd\r");
        terminal.await("8  r ");
        assertThat(terminal.fact("alternate_on")).isEqualTo("0");
        terminal.type("graphic\r");
        terminal.await("\u265a");

        terminal.run("send-keys", "C-d");
        assertRestored(0);
    }

    @Test
    void restoresTheTerminalWhenKilled() throws Exception {
        start("", "-g");
        terminal.await("White to move");
        ProcessHandle shell =
                ProcessHandle.of(Long.parseLong(terminal.fact("pane_pid"))).orElseThrow();
        shell.children().forEach(ProcessHandle::destroy);

        assertRestored(143);
    }

    @Test
    void handsTheTerminalOverToAProtocol() throws Exception {
        start("", "-g");
        terminal.await("White to move");
        terminal.type("uci\r");
        terminal.await("uciok");
        terminal.type("go depth 1\r");
        terminal.await("bestmove");
        terminal.type("quit\r");

        assertRestored(0);
    }

    @ParameterizedTest
    @CsvSource({"uci,id name,isready,readyok", "protover 2,feature,ping 1,pong 1"})
    void losesNoKeyAfterHandingOver(String greeting, String welcome, String question, String answer) throws Exception {
        String hastyClient = """
                import os, pty, sys
                greeting, welcome, question, answer = (word.encode() for word in sys.argv[1:5])
                pid, master = pty.fork()
                if pid == 0:
                    os.execvpe(sys.argv[5], sys.argv[5:], {**os.environ, "TERM": "xterm-256color", "NO_COLOR": ""})
                def type(keys, *endings):
                    os.write(master, keys)
                    seen = b""
                    while not any(ending in seen for ending in endings):
                        seen += os.read(master, 4096)
                    return seen.decode(errors="replace")
                type(b"", b"White to move")
                type(greeting + b"\\r", welcome)
                for _ in range(3):
                    print(type(question + b"\\r", answer, b"unknown"))
                os.kill(pid, 9)
                """;
        List<String> command =
                new ArrayList<>(List.of(Acceptance.python(), "-c", hastyClient, greeting, welcome, question, answer));
        command.addAll(Acceptance.kancil("-g"));

        ProcessBuilder client = new ProcessBuilder(command);
        client.environment().put("XDG_DATA_HOME", folder.toString());

        assertThat(Acceptance.run(client, "").out())
                .containsSubsequence(answer, answer, answer)
                .doesNotContain("unknown");
    }

    @ParameterizedTest
    @CsvSource({"uci,uciok", "protover 2,feature done=0"})
    void aClientOnATerminalSeesNoneOfIt(String greeting, String answer) throws Exception {
        start("", "");
        terminal.type(greeting + "\rquit\r");

        assertRestored(0);
        assertThat(awaitOutput()).contains(answer).doesNotContain("\033");
        assertThat(folder.resolve("classes"))
                .content()
                .contains("kancil.cli.Main")
                .doesNotContain("org.jline", "picocli", "org.apache.commons", "com.google.gson");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NO_COLOR=1", "TERM=dumb"})
    void staysPlainWhenAskedTo(String variable) throws Exception {
        start(variable, "-p");
        terminal.type("book off\rst 1000\re4\r");
        terminal.await("1...");
        terminal.run("send-keys", "C-c");
        terminal.await("White (2) :");
        terminal.run("send-keys", "C-d");

        assertRestored(0);
        assertThat(awaitOutput()).contains("My move is :", "1  R N B Q K B N R").matches("[ -~\r\n]*");
    }

    @Test
    void theBundleMovesAtCtrlCToo() throws Exception {
        run("NO_COLOR=1 '" + Acceptance.jar().resolveSibling("bundle/kancil/bin/kancil") + "' -p");
        terminal.type("book off\rst 1000\re4\r");
        terminal.await("1...");
        terminal.run("send-keys", "C-c");

        assertThat(terminal.await("White (2) :")).doesNotContain("ended with");
    }

    @Test
    void playsOnAUniversalBoard() throws Exception {
        String board = """
                import os, pty, subprocess, sys, termios
                master, slave = pty.openpty()
                board = os.fdopen(master, "rb", 0)
                game = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
                def type(lines, answer):
                    print(lines, file=game.stdin, flush=True)
                    print(next(line for line in game.stdout if answer in line), end="")
                def send(messages):
                    os.write(master, messages)
                    print(board.readline())
                type("depth 4\\nbook off\\nuniversal " + os.ttyname(slave), "Listening")
                print(termios.tcgetattr(slave)[4] == termios.B9600)
                type("setboard 8/P7/8/8/8/k7/4p3/K7 w - - 0 1\\nfen", " w ")
                send(b"noise\\r\\nMa7a8/N\\r\\n")
                type("force\\nfen", " w ")
                send(b"N\\r\\nMf2f3\\r\\n")
                send(b"T\\r\\nMe7e5\\r\\n")
                send(b"T\\r\\nMg2g4\\r\\n")
                type("force\\nundo\\nfen", " b ")
                send(b"J\\r\\n")
                board.close()
                type("", "is gone")
                game.stdin.close()
                sys.exit(game.wait())
                """;
        List<String> command = new ArrayList<>(List.of(Acceptance.python(), "-c", board));
        command.addAll(Acceptance.kancil("-q"));
        Acceptance.Finished finished = Acceptance.run(command, "");

        assertThat(finished.exitCode()).as(finished.err()).isZero();
        assertThat(finished.out())
                .containsSubsequence("True", "b'Me2-e1/", "N7/8/", "b'Md8-h4\\r\\n'", "b'Md8-h4\\r\\n'", "is gone");
    }

    private void start(String variables, String flags) throws IOException, InterruptedException {
        run("%s '%s' -Xlog:class+load:file=classes -jar '%s' %s"
                .formatted(variables, Acceptance.java(), Acceptance.jar(), flags));
    }

    private void run(String command) throws IOException, InterruptedException {
        Path script = Files.writeString(folder.resolve("play.sh"), """
                unset NO_COLOR
                trap : INT
                while [ ! -e recording ]; do sleep 0.05; done
                stty -g > before
                XDG_DATA_HOME="$PWD" %s 2> errors
                code=$?
                stty -g > after
                echo "ended with $code"
                sleep 600
                """.formatted(command));
        terminal = new Tmux(folder, script);
        terminal.run("pipe-pane", "cat > '" + folder.resolve("output") + "'");
        Files.createFile(folder.resolve("recording"));
    }

    private void assertRestored(int exitCode) throws IOException, InterruptedException {
        assertThat(terminal.await("ended with"))
                .contains("ended with " + exitCode)
                .doesNotContain("\u265a");
        assertThat(folder.resolve("after")).hasSameTextualContentAs(folder.resolve("before"));
        assertThat(folder.resolve("errors")).isEmptyFile();
        for (String mode : List.of("alternate_on", "mouse_any_flag", "keypad_flag", "keypad_cursor_flag")) {
            assertThat(terminal.fact(mode)).as(mode).isEqualTo("0");
        }
        assertThat(terminal.fact("cursor_flag")).isEqualTo("1");
    }

    /** Returns every byte that was written to the terminal. */
    private String awaitOutput() throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        terminal.await(screen -> contentOf(output.toFile()).contains("ended with"), "is recorded");
        return Files.readString(output);
    }
}
