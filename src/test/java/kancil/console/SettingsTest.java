package kancil.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import kancil.book.BookChoice;
import kancil.engine.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest extends Sitting {
    @Test
    void startsAtFiveSecondsAMove() {
        assertThat(type("depth off")).isEqualTo("5 s a move.");
        assertThat(type("st 0.05", "e4")).contains("0.05 s a move.", "My move is");
    }

    @Test
    void keepsTheClocksOfALevel() {
        assertThat(type("level 2 1:30 2")).startsWith("2 moves in 1:30 plus 2 s a move");
        pass(Duration.ofHours(1));
        type("a3");
        pass(Duration.ofSeconds(10));
        assertThat(type("show time")).endsWith("Time left: White 1:22, Black 1:32.");
        assertThat(type("h3", "show time")).endsWith("White 2:54, Black 3:04.");
        assertThat(type("remove", "show time")).endsWith("White 1:22, Black 1:32.");
        assertThat(type("new", "show time")).endsWith("White 1:30, Black 1:30.");
    }

    @Test
    void letsAFlagFallAndPlaysOn() {
        assertThat(type("time 6000", "otim 500", "show time")).endsWith("White 0:05, Black 1:00.");
        type("a3");
        pass(Duration.ofSeconds(6));
        assertThat(type("h3")).startsWith("0-1 {White's flag fell}").contains("the game is over");
        assertThat(type("activate", "h3")).contains("My move is").doesNotContain("flag");
    }

    @Test
    void aBareKingCannotWinOnTime() {
        type("setboard 4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "level 0 1 0", "Ra2");
        pass(Duration.ofMinutes(2));
        assertThat(type("")).isEqualTo("1/2-1/2 {White's flag fell}");
    }

    @Test
    void postsEachIterationUpToTheDepth() {
        assertThat(type("post", "depth 2", "e4")).containsPattern("\n  2 .*\nMy move is");
        assertThat(type("nopost", "a3")).hasLineCount(1);
    }

    @Test
    void pondersSilentlyAndStillAnswers() {
        assertThat(type("depth off", "st 0.02", "hard", "e4", "a3").lines())
                .filteredOn(line -> line.startsWith("My"))
                .hasSize(2);
        assertThat(engine.get(Options.PONDER)).isTrue();
        type("easy");
        assertThat(engine.get(Options.PONDER)).isFalse();
    }

    @Test
    void playsAtALevelButHintsAtFullStrength() {
        assertThat(type("elo 1400")).contains("about 1400 Elo");
        assertThat(type("setboard " + MATE_IN_ONE, "hint")).isEqualTo("Hint: Ra8#");
        assertThat(engine.get(Options.LIMIT_STRENGTH)).isTrue();
        type("elo off");
        assertThat(engine.get(Options.LIMIT_STRENGTH)).isFalse();
    }

    @Test
    void switchesPartsOfTheSearch() {
        type("hash off", "random");
        assertThat(engine.style().usesTable()).isFalse();
        assertThat(engine.style().varies()).isTrue();
        assertThat(type("hash on", "null off", "random", "e4")).contains("My move is");
        assertThat(engine.style().usesTable()).isTrue();
        assertThat(engine.style().usesNullMove()).isFalse();
        assertThat(engine.style().varies()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            memory 2              | Hash = 2
            hashsize 98304        | Hash = 1
            hashsize 98305        | Hash = 2
            pawnhash 2            | PawnHash = 2
            cores 2               | Threads = 2
            set multipv 3         | MultiPV = 3
            SET Move Overhead 70  | Move Overhead = 70
            set MoveOverhead 70   | Move Overhead = 70
            """)
    void setsOptions(String command, String setting) {
        assertThat(type(command)).isEqualTo(setting);
        assertThat(type("set").lines()).contains(setting);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            level 40 5        | usage: level MOVES MIN INC
            level 40 0 0      | some time on the clock
            level 40 5:99 0   | seconds from 0 to 59
            level 40 5 -1     | not '-1'
            st 0              | not '0'
            st NaN            | not 'NaN'
            depth deep        | whole number
            time 1e99         | whole number
            elo 5             | UCI_Elo must be
            hash maybe        | expected on or off
            memory 0          | Hash must be
            set Nothing 1     | no option 'Nothing'
            fen please        | usage: fen
            book              | book is followed by one of: add, on
            """)
    void refusesBadArgumentsAndKeepsTheSettings(String command, String reason) {
        String before = type("set", "show time");

        assertThat(type(command)).startsWith("Error: ").contains(reason);
        assertThat(type("set", "show time")).isEqualTo(before);
    }

    @Test
    void opensFromTheBuiltInBook() {
        String book = type("book on", "bk");

        assertThat(book).contains("e4 ", "d4 ");
        assertThat(book).contains(" " + type("go").replace("My move is : ", "") + " ");
    }

    @Test
    void mergesGamesIntoTheUsersBook() throws IOException {
        Path first = Files.writeString(folder.resolve("first games.pgn"), "1. a3 1-0\n\n1. e5 *\n");
        Path second = Files.writeString(folder.resolve("second.pgn"), "1. a3 1/2-1/2\n\n1. h3 1/2-1/2\n");

        assertThat(type("book add " + first)).contains("first games.pgn:3: ", "Added 1 game");
        assertThat(type("book add " + second, "bk")).endsWith("Book moves: a3 75%, h3 25%");
        assertThat(type("book best", "go")).endsWith("a3");
        assertThat(type("bk")).isEqualTo("The book has no move here.");
        assertThat(type("new", "book worst", "go")).endsWith("h3");
        assertThat(type("new", "book off", "post", "go")).contains("\n  3 ");

        standUp();
        sitDown();
        assertThat(type("bk")).isEqualTo("Book moves: a3 75%, h3 25%");
    }

    @ParameterizedTest
    @EnumSource(names = {"PREFER", "RANDOM", "BEST", "WORST"})
    void choosesHowToUseTheBook(BookChoice choice) {
        type("book " + choice.name().toLowerCase(Locale.ROOT));

        assertThat(engine.style().bookChoice()).isEqualTo(choice);
        assertThat(engine.get(Options.OWN_BOOK)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"time 10", "otim 10", "elo 600", "depth 1"})
    void aNewLimitReachesTheRunningSearch(String command) throws InterruptedException {
        // Unlike a typed line, a preset does not wait for the reply.
        console.start(List.of("book off", "depth off", "st 100000", "post", "e4"), true);
        awaitOutput("1...");
        assertThat(type(command)).contains("My move is");
    }

    @Test
    void theClocksStandDuringALongCommand() throws InterruptedException {
        type("st 100000", "level 0 1 0", "a3", "depth off");
        CompletableFuture<String> reply = CompletableFuture.supplyAsync(() -> type("annotate"));
        awaitOutput("Annotating");
        pass(Duration.ofHours(1));
        while (!reply.isDone()) {
            console.interrupt();
            Thread.sleep(5);
        }
        assertThat(reply.join()).endsWith("Stopped.");
        pass(Duration.ofSeconds(10));
        assertThat(type("show time")).doesNotContain("flag").endsWith("White 0:50, Black 1:00.");
    }

    @Test
    void takesSeveralFoldersAsTheyAreWritten() {
        String folders = folder + "/" + File.pathSeparator + folder + "/";
        type("set SyzygyPath \"" + folders + "\"");
        assertThat(engine.get(Options.SYZYGY_PATH)).isEqualTo(folders);
    }
}
