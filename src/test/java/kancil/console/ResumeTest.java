package kancil.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Collectors;
import kancil.console.session.ConsoleEnvironment;
import org.junit.jupiter.api.Test;

class ResumeTest extends Sitting {
    private static final ConsoleEnvironment.Seat PIPE = ConsoleEnvironment.Seat.PIPE;
    private static final ConsoleEnvironment.Seat TERMINAL = ConsoleEnvironment.Seat.PLAIN_TERMINAL;

    @Test
    void aGameComesBackWithItsLevelClocksAndSides() {
        type("elo 1500", "level 0 10 5", "white");
        pass(Duration.ofSeconds(30));
        String before = type("a6", "show time", "fen").lines().skip(1).collect(Collectors.joining("\n"));

        assertThat(restart(PIPE)).doesNotContain("waiting");
        assertThat(type("resume")).contains("Resumed Kancil - Player", "about 1500 Elo");
        assertThat(type("show time", "fen")).isEqualTo(before).contains("Black 9:35");
        assertThat(type("h6")).contains("My move is");
    }

    @Test
    void aSavedGameCarriesItsSetupAndNamesItsLaterCopy() {
        Path file = folder.resolve("my.pgn");
        type("elo 1500", "level 0 10 5", "e4", "pgnsave " + file, "a3", "pgnsave " + file);
        restart(PIPE);

        assertThat(file).content().contains("[TimeControl \"600+5\"]", "[%clk 0:10:05]");
        assertThat(type("pgnload " + file, "show time"))
                .contains("about 1500 Elo", "White 10:05", "pgnload " + file + " 2 loads that");
    }

    @Test
    void noUnfinishedGameReplacesAnotherAndAPersonsComesFirst() {
        restart(TERMINAL);
        type("force", "e4");
        restart(PIPE);
        type("force", "d4", "d5", "c4", "new", "force", "f3", "e5", "g4", "Qh4#");

        assertThat(restart(TERMINAL)).contains("An unfinished game is waiting");
        assertThat(type("resume list")).containsSubsequence("1 move\n", "*, 2 moves (script)", "0-1, 2 moves (script)");
        assertThat(type("resume", "show game")).contains("1. e4 *");
        assertThat(type("resume 1", "show game")).contains("2. c4 *");
        assertThat(type("resign", "resume", "resign", "resume")).contains("No unfinished game is waiting");
    }

    @Test
    void aGameThatWasOnlyLookedAtIsNotKept() throws IOException {
        type("pgnreplay " + file("g.pgn", "1. e4 e5 *"), "next", "new", "e4", "remove");
        restart(PIPE);

        assertThat(type("resume")).isEqualTo("No unfinished game is waiting.");
    }

    @Test
    void onlyAPersonsSettingsAreRemembered() {
        assertThat(restart(TERMINAL)).contains("full strength", "elo 1200, side black, level 10+5");
        type("name Ann = Lee", "elo 1300", "level 3+2", "nocoords");

        restart(PIPE);
        assertThat(type("elo", "show time", "d", "elo 2000")).contains("full strength", "5 s a move", "a b c");
        assertThat(restart(TERMINAL))
                .contains("about 1300 Elo", "3:00 plus 2 s")
                .doesNotContain("a b c");
        assertThat(type("show game")).contains("Ann = Lee");
    }

    @Test
    void unreadableFilesAreSetAsideWithANotice() throws IOException {
        Path game = Files.createDirectories(data().resolve("unfinished")).resolve("person-1.pgn");
        Files.writeString(game, "[KancilSetup \"version=2\"]\n\n1. e4 *\n");
        Files.writeString(data().resolve("settings.txt"), "version=2\n");

        assertThat(restart(TERMINAL)).contains("settings.txt cannot be read", "version=1");
        assertThat(type("elo 1300", "resume")).contains("person-1.pgn cannot be read", "No unfinished game");
        assertThat(data().resolve("settings.txt.unreadable-1")).hasContent("version=2");
        assertThat(game.resolveSibling("person-1.pgn.unreadable-1")).content().contains("1. e4");
    }

    @Test
    void aFlagAgainstAManThatCannotMateIsADraw() {
        type("level 0 1 0", "setboard 8/6k1/3b4/8/2R5/8/5K2/8 w - - 0 1", "Kf3");
        pass(Duration.ofMinutes(2));

        assertThat(type("fen")).contains("1/2-1/2 {White's flag fell}");
    }

    @Test
    void aLoadedGamesLevelLastsOnlyForThatGame() {
        Path file = folder.resolve("friend.pgn");
        type("elo 900", "force", "d4", "pgnsave " + file);
        restart(TERMINAL);
        type("elo 2000", "pgnload " + file);
        assertThat(type("elo")).contains("about 900 Elo.");
        assertThat(restart(TERMINAL)).contains("about 2000 Elo");
        type("pgnload " + file, "new");
        assertThat(type("elo")).contains("about 2000 Elo.");
    }

    @Test
    void aCopyFromAfterATakeBackIsNamedAndASavedGameCanBeDiscarded() {
        Path file = folder.resolve("my.pgn");
        type("force", "e4", "e5", "Nf3", "pgnsave " + file, "undo", "Bc4", "pgnsave " + file);
        assertThat(type("pgnload " + file)).contains("2 loads that");
        assertThat(type("resume discard 1", "resume")).contains("Deleted Player", "No unfinished game");
    }
}
