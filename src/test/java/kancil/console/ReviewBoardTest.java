package kancil.console;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kancil.console.session.ConsoleEnvironment;
import org.junit.jupiter.api.Test;

class ReviewBoardTest extends Sitting {
    private static final String SCHOLARS = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
    private static final String NOTED =
            "1. e4 {best by test} e5 $2 {[%eval 0.3] [%clk 0:01:00]} (1... c5 2. Nf3 (2. c3)) 2. Nf3 *";

    @Test
    void stepsThroughSideLinesAndShowsTheirNotes() throws IOException {
        type("pgnreplay " + file("g.pgn", NOTED));

        assertThat(type("goto 1")).isEqualTo("1.e4\nbest by test");
        assertThat(type("variations")).isEqualTo("1) 1...c5 2.Nf3");
        assertThat(type("goto 1...")).isEqualTo("1...e5?\n(0.3)");
        assertThat(type("enter 1", "next", "enter", "back", "back"))
                .isEqualTo("1...c5\n2.Nf3\n2.c3\n1...c5\n1.e4\nbest by test");
        assertThat(type("back")).contains("this is the main line");
        assertThat(type("goto 3")).contains("the game has no move 3");
        assertThat(type("goto 0", "fen")).isEqualTo(START);
    }

    @Test
    void aScriptsNewMoveBecomesTheMainLineAndKeepsTheOldRest() throws IOException {
        type("pgnreplay " + file("g.pgn", "[WhiteAccuracy \"90\"]\n" + SCHOLARS), "goto 3", "g6");

        assertThat(type("show game"))
                .contains("3. Qh5 g6 ( 3... Nf6 4. Qxf7# ) *")
                .doesNotContain("Accuracy");
    }

    @Test
    void aPersonsNewMoveIsASideLineUntilItIsPromoted() throws IOException {
        restart(ConsoleEnvironment.Seat.PLAIN_TERMINAL);
        type("pgnload " + file("g.pgn", SCHOLARS), "goto 3");

        assertThat(type("g6", "Qf3", "comment again {f7}")).doesNotContain("My move");
        assertThat(type("show game")).contains("3. Qh5 Nf6 ( 3... g6 4. Qf3 { again", "4. Qxf7# 1-0");
        assertThat(type("nocomment", "promote", "show game")).contains("3. Qh5 g6 ( 3... Nf6 4. Qxf7# ) 4. Qf3 *");
        assertThat(type("previous", "delete", "show game")).contains("3. Qh5 Nf6 4. Qxf7#");
    }

    @Test
    void lookingBackDoesNotEndAPersonsGame() {
        restart(ConsoleEnvironment.Seat.PLAIN_TERMINAL);
        type("depth 2", "e4");

        assertThat(type("previous", "previous", "d4")).doesNotContain("My move");
        assertThat(type("last", "a3")).contains("My move is");
    }

    @Test
    void reviewsAGameAndExplainsItsBlunder() throws IOException {
        type("pgnload " + file("g.pgn", SCHOLARS));

        assertThat(type("mistake")).contains("review gives them");
        assertThat(type("review")).contains("White |", "White (?): accuracy", "blunders 1");
        assertThat(type("mistake")).startsWith("3...Nf6??").contains("allows mate in 1: Qxf7#");
        assertThat(type("why")).isEqualTo("Nf6 allows mate in 1: Qxf7#.");
        assertThat(type("previous", "threat")).endsWith("White threatens mate in 1: Qxf7#.");
        assertThat(type("why g6")).contains("gives little or nothing away");
        assertThat(type("opening")).isEqualTo("C23 Bishop's Opening");
        assertThat(type("show game")).contains("[ECO \"C23\"]");
    }

    @Test
    void retryTakesAnyMoveThatIsAboutAsGood() throws IOException {
        type("pgnload " + file("g.pgn", SCHOLARS));

        assertThat(type("retry")).contains("Black played Nf6 here. Find a better move.");
        assertThat(type("Qe7")).startsWith("Solved").contains("That was your last mistake");
        assertThat(type("retry", "a6")).contains("a6 allows mate in 1", "Missed", "Solution: 3...");
        assertThat(type("show game")).contains("4. Qxf7#");
    }

    @Test
    void aMissedMateIsABlunderAndANamedOpeningIsNoMistake() {
        type("setboard 6k1/5ppp/8/8/8/8/Q4PPP/R5K1 w - - 0 1", "force", "Qxf7+", "Kxf7");
        assertThat(type("review", "first", "mistake"))
                .contains("1.Qxf7+??", "misses mate in 1")
                .doesNotContain("White (Player): accuracy 100");

        type("new", "force", "d4", "Nf6", "Nf3", "c5", "c3", "review");
        assertThat(type("show game")).doesNotContain("$");
    }

    @Test
    void listsAndSearchesAFile() throws IOException {
        Path games = file("my games.pgn", """
                [White "Ann"]

                1. d4 Nf6 2. c4 e6 3. Nc3 1-0

                [White "Broken"]

                1. e5 e4 2. d4 d5 *

                [White "Bob"]

                1. c4 e6 2. d4 Nf6 3. g3 0-1

                [White "Cy"]

                1. e4 1-0
                """);

        assertThat(type("games " + games + " bob"))
                .contains("1 game;", "3  Bob - ?")
                .doesNotContain("Ann");
        assertThat(type("force", "d4", "e6", "c4", "Nf6", "find " + games))
                .contains(
                        "is in 2 games",
                        "1  Nc3     Ann",
                        "3  g3      Bob",
                        "1 game:  0 x 1-0, 0 x 1/2-1/2, 1 x 0-1",
                        "games.pgn:7")
                .doesNotContain("Cy");
    }

    @Test
    void takesWhatWasMeant() throws IOException {
        assertThat(type("load " + file("g.pgn", SCHOLARS))).startsWith("Loaded");
        assertThat(type("level 10+5")).startsWith("The game in 10:00 plus 5 s a move");
        assertThat(type("elo 1400", "elo")).endsWith("about 1400 Elo.\nKancil plays at about 1400 Elo.");
        assertThat(type("new", "e4", "takeback", "fen")).endsWith(START);
        assertThat(type("side black")).contains("My move is");
        assertThat(type("new")).contains("My move is");
    }

    @Test
    void readsFilesInTheirOwnEncodingAndLanguage() throws IOException {
        Path file = Files.writeString(folder.resolve("de.pgn"), "[White \"M\u00fcller\"]\n1. Sf3 *", ISO_8859_1);

        assertThat(type("pgnload " + file)).contains("language");
        assertThat(type("language de", "encoding windows-1252", "pgnload " + file, "show game"))
                .contains("M\u00fcller", "1. Nf3");
    }

    @Test
    void theBoardIsTurnedOnlyForAPersonWhoPlaysBlack() {
        assertThat(type("white", "d")).contains("a b c");
        restart(ConsoleEnvironment.Seat.PLAIN_TERMINAL);
        assertThat(type("depth 1", "white")).contains("h g f");
    }

    @Test
    void tryingMovesNeverHarmsTheGame() {
        restart(ConsoleEnvironment.Seat.PLAIN_TERMINAL);
        type("force", "e4", "e5", "Nf3", "Nc6", "Bb5", "goto 2", "d6", "takeback");
        assertThat(type("show game")).contains("1. e4 e5 2. Nf3 Nc6 3. Bb5 *");

        assertThat(type("d6", "resign")).contains("Black resigns");
        assertThat(type("show game")).contains("2. Nf3 Nc6 ( 2... d6 ) 3. Bb5 1-0");
    }

    @Test
    void aMoveAfterALoadedResultIsASideLineUntilGo() throws IOException {
        restart(ConsoleEnvironment.Seat.PLAIN_TERMINAL);
        type("depth 1", "name Ann", "pgnload " + file("g.pgn", "[White \"Ann\"] 1. e4 e5 1-0"));
        assertThat(type("Nf3", "last", "back", "last", "show game"))
                .contains("1. e4 e5 ( 1... e5 2. Nf3 ) 1-0")
                .doesNotContain("My move");
        assertThat(type("go", "show game")).contains("My move", "[Result \"*\"]");
    }

    @Test
    void aSideLineKeepsItsFirstCommentWhenItBecomesTheGame() throws IOException {
        type("pgnload " + file("g.pgn", "1. e4 f6 ({Better is} 1... e5) *"));
        assertThat(type("enter 1", "comment")).contains("Better is");
        assertThat(type("back", "next", "delete", "show game")).contains("1. e4 { Better is } 1... e5");
    }

    @Test
    void theOpeningTagsFollowTheGame() {
        type("force", "e4", "c5", "new", "resume", "undo", "e6");
        assertThat(type("show game")).contains("French Defense").doesNotContain("Sicilian");
    }
}
