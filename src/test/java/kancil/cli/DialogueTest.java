package kancil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import kancil.console.session.ConsoleEnvironment.Seat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The choice of a front end, by the input and by GNU Chess's flags. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DialogueTest {
    @TempDir
    Path folder;

    private Seat seat = Seat.PIPE;
    private int exitCode;

    /** A tilde stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''             | ''                         | Press Enter to play
            ''             | ;                          | 8  r n b q k b n r
            ''             | depth 1;e4                 | My move is :
            ''             | depth 1;go                 | My move is :
            ''             | go depth 1                 | bestmove
            ''             | force;e4;uci               | uciok
            ''             | ;xboard;ping 7             | pong 7
            ''             | usage                      | --addbook
            -x             | ping 1                     | pong 1
            --xboard       | ping 1                     | pong 1
            xboard post    | sd 2;go;ping 1             | '~2 '
            -u             | d                          | Key:
            --uci          | d                          | Key:
            -g             | ''                         | 8  r n b q k b n r
            --graphic      | ''                         | 8  r n b q k b n r
            -p             | book off;depth 2;e4        | '~  2 '
            --post         | book off;depth 2;e4        | '~  2 '
            post           | book off;depth 2;e4        | '~  2 '
            --elo 1200     | elo                        | about 1200 Elo
            --level 3+2    | show time                  | 3:00 plus 2 s
            --side black   | ''                         | My move is :
            -m             | e4;e5;fen                  | /4p3/4P3/8/PPPP1PPP/RNBQKBNR w
            --manual       | e4;e5;fen                  | /4p3/4P3/8/PPPP1PPP/RNBQKBNR w
            -M 3           | set                        | '~Hash = 3~'
            --memory=3     | set                        | '~Hash = 3~'
            -s 200000      | set                        | '~Hash = 3~'
            --hashsize 1   | set                        | '~Hash = 1~'
            --pawnhash 2   | set                        | PawnHash = 2
            -h             | ''                         | --xboard
            --help         | ''                         | annotate
            solve --help   | ''                         | --movetime
            -v             | ''                         | Kancil dev
            --version      | ''                         | Kancil dev
            """)
    void obeys(String flags, String input, String expected) {
        assertThat(run(flags, input)).contains(expected.replace('~', '\n'));
        assertThat(exitCode).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-q", "--quiet", "--silent"})
    void leavesOutBannerAndDiagrams(String flag) {
        assertThat(run(flag, "depth 1;e4")).hasLineCount(2);
    }

    @ParameterizedTest
    @CsvSource({"-q,true", "-e,false", "--easy,false"})
    void pondersForAPersonUnlessEasy(String flag, boolean ponders) {
        seat = Seat.PLAIN_TERMINAL;

        assertThat(run(flag, "set"))
                .contains("Ponder = " + ponders, "White (1) : ")
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-a", "--addbook"})
    void addsToTheBookThatTheGameThenUses(String flag) throws IOException {
        Path games = Files.writeString(folder.resolve("games.pgn"), "1. h4 1-0");

        assertThat(run(flag + " " + games, "")).startsWith("Added 1 game");
        assertThat(run("-q", "go")).isEqualTo("My move is : h4\n");
    }

    @Test
    void aProtocolDoesNotInheritTheGamesBook() {
        assertThat(run("-q", "book best;go depth 2")).contains("info depth 2 ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-x -u",
                "-M 0",
                "-M 1 -s 1",
                "--pawnhash much",
                "-s 0",
                "bnch",
                "--nothing",
                "--elo 5",
                "--side red",
                "--level 5",
                "-u --elo 1500"
            })
    void refusesWrongUsage(String flags) {
        run(flags, "");

        assertThat(exitCode).isEqualTo(2);
    }

    @Test
    void givesColourOnlyWhereItIsWanted() {
        assertThat(Seat.of(true, Map.of("TERM", "xterm", "NO_COLOR", ""))).isEqualTo(Seat.COLOR_TERMINAL);
        assertThat(Seat.of(true, Map.of("TERM", "xterm", "NO_COLOR", "1"))).isEqualTo(Seat.PLAIN_TERMINAL);
        assertThat(Seat.of(true, Map.of("TERM", "dumb"))).isEqualTo(Seat.PLAIN_TERMINAL);
        assertThat(Seat.of(false, Map.of("TERM", "xterm"))).isEqualTo(Seat.PIPE);
    }

    @ParameterizedTest
    @CsvSource({
        "bench 1 --option Hash=0, Hash must be",
        "bench 1 --option Hsh=1, no option 'Hsh'",
        "datagen -o FILE --positions 1 --option Hsh=1, no option 'Hsh'",
        "-M 1 bench 1, either flags or a command"
    })
    void refusesWrongUsageOfACommand(String words, String reason) {
        assertThat(run(words.replace("FILE", folder.resolve("file").toString()), ""))
                .contains(reason);
        assertThat(exitCode).isEqualTo(2);
    }

    @Test
    void aMateSearchWithAnotherLimitOutlastsTheInput() {
        assertThat(run("", "position fen 4r2k/6pp/8/3QN3/8/8/8/6K1 w - -;go mate 4 depth 30"))
                .contains("score mate 4", "bestmove e5f7");
    }

    @ParameterizedTest
    @CsvSource({"setoption name Debug Log File value , isready, readyok", "xboard;option DebugLogFile=, ping 3, pong 3"
    })
    void logsBothDirectionsWithTheirTimes(String setting, String question, String answer) {
        Path log = folder.resolve("debug.log");
        run("", setting + (setting.endsWith("=") ? "" : " ") + log + ";" + question);

        assertThat(log).content().containsPattern("(?s)\\d:\\d\\d\\S* >> " + question + "\\R.* << " + answer);
    }

    @Test
    void aPathInAnotherEncodingIsNamedAsThat() {
        assertThat(run("", "setoption name BookFile value B\ufffdcher.bin;isready"))
                .contains("encoding UTF-8");
    }

    @Test
    void aProtocolDoesNotInheritAPersonsRememberedLevel() {
        seat = Seat.PLAIN_TERMINAL;
        run("", "elo 600");

        assertThat(run("", "elo;go depth 6")).contains("about 600 Elo", "info depth 6 ");
    }

    /** Semicolons end the lines of {@code input}. */
    private String run(String flags, String input) {
        Run run = Run.ofDialogue(flags, input.replace(';', '\n'), seat, folder);
        exitCode = run.exitCode();
        return run.out();
    }
}
