package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kancil.support.Acceptance;
import kancil.support.Tmux;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reviewing and practising on a real pseudo-terminal, through a kill. Needs tmux. */
class StudyTerminalIT {
    private static final String GRAPH_BAR = "\u2588";

    @TempDir
    Path folder;

    private Tmux terminal;

    /** Kancil is started again whenever it has been killed. */
    @BeforeEach
    void start() throws Exception {
        Path script = Files.writeString(folder.resolve("play.sh"), """
                unset NO_COLOR
                for sitting in 1 2; do
                  XDG_DATA_HOME="$PWD" '%s' -jar '%s' -g -e 2>> errors
                  stty sane
                done
                """.formatted(Acceptance.java(), Acceptance.jar()));
        terminal = new Tmux(folder, script);
        terminal.await("side black, level 10+5");
    }

    @AfterEach
    void closeTerminal() throws Exception {
        terminal.close();
        assertThat(folder.resolve("errors")).content().isIn("", "Killed\n");
    }

    @Test
    void aGameIsResumedAfterAKillReviewedAndRetried() throws Exception {
        terminal.type("elo 2600\rlevel 10+5\rforce\re4\re5\rBc4\rNc6\rQh5\r");
        terminal.await("3. Qh5");
        terminal.type("white\r");
        terminal.await(screen -> screen.contains("h    g    f"), "is turned for Black");

        kill();
        terminal.await("An unfinished game is waiting");
        terminal.type("resume\r");
        terminal.await("Resumed");
        assertThat(terminal.await("10:1")).contains("Kancil (2600)");
        terminal.type("Nf6\r");
        terminal.await("1-0 {White mates}");
        terminal.type("review\r");
        terminal.await("retry to find 1 better move");
        List<String> rows = terminal.await("Nf6??").lines().toList();
        assertThat(String.join("\n", rows)).contains("C23 Bishop's Opening");

        String graph =
                rows.stream().filter(row -> row.endsWith(GRAPH_BAR)).findFirst().orElseThrow();
        terminal.click(graph.length() - 7, rows.indexOf(graph));
        terminal.await("Kancil: blunder");
        terminal.type("enter 1\r");
        terminal.await("Side line");
        terminal.type("back\r");
        terminal.await(screen -> screen.strip().endsWith("Black (3) :") && screen.contains("Replay"), "is back");
        terminal.run("send-keys", "Left", "Left", "Right");
        awaitPrompt("White (3) :");
        terminal.run("send-keys", "Home");
        awaitPrompt("White (1) :");

        terminal.type("retry\r");
        terminal.await("Black played Nf6 here");
        awaitPrompt("Black (3) :");
        terminal.clickSquare("g7");
        terminal.clickSquare("g6");
        terminal.await("Solved");
    }

    @Test
    void practiceIsRememberedAfterAKill() throws Exception {
        Files.writeString(folder.resolve("p.csv"), """
                PuzzleId,FEN,Moves,Rating,Themes
                one,6k1/p4ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a7a6 e1e8,1500,backRankMate
                two,6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a7a6 d1d8,2500,mateIn1
                """);
        terminal.type("puzzle p.csv\r");
        terminal.await("Puzzle one");
        awaitPrompt("White (2) :");
        terminal.clickSquare("e1");
        terminal.clickSquare("e8");
        terminal.await("Solved");
        terminal.type("\rh3\r");
        terminal.await("Missed");

        kill();
        terminal.type("progress\r");
        assertThat(terminal.await("Missed most")).contains("after 2 puzzles", "mateIn1 (1 of 1)");
    }

    /** The prompt changes together with the board, which a message may precede. */
    private void awaitPrompt(String prompt) throws IOException, InterruptedException {
        terminal.await(screen -> screen.strip().endsWith(prompt), "has the prompt " + prompt);
    }

    private void kill() throws IOException, InterruptedException {
        ProcessHandle shell =
                ProcessHandle.of(Long.parseLong(terminal.fact("pane_pid"))).orElseThrow();
        shell.children().forEach(ProcessHandle::destroyForcibly);
        terminal.await(
                screen -> screen.contains("Ctrl-D quits") && screen.strip().endsWith("White (1) :"),
                "has started again");
    }
}
