package kancil.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import kancil.console.session.ConsoleEnvironment;
import org.junit.jupiter.api.Test;

class PracticeTest extends Sitting {
    private static final String HEADER =
            "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
    /** Either rook mates at the end. */
    private static final String BACK_RANK =
            "p1,3r2k1/p4ppp/8/8/8/8/4RPPP/Q3R1K1 b - - 0 1,a7a6 e2e8 d8e8 e1e8,1500,80,0,0,mate backRankMate,,\n";

    private static final String TWO_MATES =
            "p2,6k1/p4ppp/8/8/8/8/5PPP/1R2R1K1 b - - 0 1,a7a6 e1e8,1500,80,0,0,mate mateIn1,,\n";
    private static final String REPERTOIRE = "1. d4 Nf6 (1... e6 2. c4 Nf6) 2. c4 e6 3. Nc3 *";

    @Test
    void aPuzzleIsSolvedMoveByMoveAndRaisesTheRating() throws IOException {
        assertThat(type("puzzle " + file("p.csv", HEADER + BACK_RANK)))
                .contains("Puzzle p1, rated 1500", "The last move was 1...a6.");
        assertThat(type("Re8+")).isEqualTo("My move is : Rxe8");
        assertThat(type("Rxe8#")).startsWith("Solved\nYour puzzle rating: 16").contains("There is no new puzzle");
        assertThat(type("fen")).isEqualTo(START);
    }

    @Test
    void anotherMateIsRightAndAThemeChooses() throws IOException {
        assertThat(type("puzzle " + file("p.csv", HEADER + BACK_RANK + TWO_MATES) + " mateIn1", "Rb8#"))
                .contains("Puzzle p2", "Solved");
    }

    @Test
    void aMissIsRefutedAndComesBackWhenItIsDue() throws IOException {
        String puzzles = "puzzle " + file("p.csv", HEADER + BACK_RANK);

        assertThat(type(puzzles, "Qxg7+"))
                .containsSubsequence("Qxg7+ ", "Kxg7", "Missed", "Solution: 2.Re8+ Rxe8 3.Rxe8#");
        restart(ConsoleEnvironment.Seat.PIPE);
        assertThat(type(puzzles)).contains("none is due");
        calendar.pass(Duration.ofHours(1));
        assertThat(type("progress")).contains("after 1 puzzle", "1 of 1 puzzle", "backRankMate (1 of 1)");
        assertThat(type(puzzles, "hint", "hint", "solution"))
                .containsSubsequence("Puzzle p1", "rook on e2", "Hint: Re8+", "Missed");
    }

    @Test
    void brokenRowsAreNamedAndSkipped() throws IOException {
        String rows = HEADER + "junk\n" + BACK_RANK.replace("e2e8", "e2f8") + TWO_MATES;

        assertThat(type("puzzle " + file("p.csv", rows), "skip")).contains("p.csv:2: ", "p.csv:3: ", "Puzzle p2");
    }

    @Test
    void aSuiteIsAskedInItsOrder() throws IOException {
        type("puzzle " + file("s.epd", "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id \"one\";\n"));

        assertThat(type("Ra8#")).startsWith("Solved");
    }

    @Test
    void theGameStandsDuringAnExerciseAndAPersonIsNotHurried() throws IOException {
        restart(ConsoleEnvironment.Seat.PLAIN_TERMINAL);
        type("force", "e4", "puzzle " + file("p.csv", HEADER + TWO_MATES));

        assertThat(type("undo", "resign")).contains("an exercise is on the board");
        assertThat(type("Re8#")).contains("Solved", "Enter brings the next").doesNotContain("no new puzzle");
        assertThat(type("", "show game")).contains("no new puzzle", "1. e4 *");
    }

    @Test
    void theBuiltInPuzzlesAndRepertoireNeedNoFile() {
        assertThat(type("puzzle fork", "solution")).contains("Puzzle k", "Missed", "Solution: ");
        assertThat(type("drill black")).contains("as Black", "The last move was 1.");
    }

    @Test
    void aDrillFollowsSideLinesAndTranspositions() throws IOException {
        type("drill " + file("my lines.pgn", REPERTOIRE) + " white");
        Set<String> replies = new HashSet<>();

        for (int line = 0; line < 2; line++) {
            replies.add(type("d4"));
            type("c4");
            assertThat(type("Nc3")).startsWith("Solved");
        }
        assertThat(replies).containsExactlyInAnyOrder("My move is : Nf6", "My move is : e6");
    }

    @Test
    void aDrillAsBlackTakesAnyOfTheRepertoiresMoves() throws IOException {
        type("drill " + file("r.pgn", REPERTOIRE) + " black");

        assertThat(type("e6", "Nf6")).startsWith("My move is : c4\nSolved");
        assertThat(type("d5")).contains("Missed", "Solution: 1...Nf6");
    }

    @Test
    void anEditedRepertoireKeepsTheProgressOfTheLinesThatRemain() throws IOException {
        type("drill " + file("r.pgn", "1. e4 e5 2. Nf3 *") + " white", "e4", "Nf3");

        type("drill " + file("r.pgn", "1. e4 e5 (1... c5 2. c3) 2. Nf3 *") + " white");
        assertThat(type("e4")).isEqualTo("My move is : c5");
        assertThat(type("progress")).contains("0 of 2 repertoire moves");
    }

    @Test
    void aReviewedGamesMistakesFallDue() throws IOException {
        assertThat(type("practice")).contains("review a game first");
        type(
                "pgnload "
                        + file(
                                "g.pgn",
                                "[White \"Kancil\"]\n[Black \"Ann\"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"),
                "review");
        restart(ConsoleEnvironment.Seat.PIPE);

        assertThat(type("practice", "g6", "practice"))
                .containsSubsequence("Black played Nf6", "Solved", "No further mistake is due");
        calendar.pass(Duration.ofDays(1));
        assertThat(type("progress", "practice")).contains("1 reviewed game", "1 of 1 mistake", "Black played Nf6");
    }

    @Test
    void aDrillNeverAsksForAMoveThatIsMarkedAsAMistake() throws IOException {
        Path lines = file("rep.pgn", "1. e4 e5 2. Nf3 (2. Ke2 $4 d5) Nc6 *");
        assertThat(type("drill " + lines + " white", "e4", "Ke2")).contains("Ke2 is not in your repertoire", "Missed");
    }

    @Test
    void askingTheEngineCountsAsAHintAndThemesAreNamed() throws IOException {
        Path puzzles = file(
                "one.csv",
                "PuzzleId,FEN,Moves,Rating,Themes\none,6k1/p4ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a7a6 e1e8,1500,mateIn1\n");
        assertThat(type("puzzle " + puzzles + " frok")).contains("There are: mateIn1");
        assertThat(type("puzzle " + puzzles + " mate in 1", "why", "Re8"))
                .contains("Solved")
                .doesNotContain("Your puzzle rating");
        assertThat(type("puzzle mate in 2")).contains("find the best move");
    }

    @Test
    void otherPeoplesMistakesStayOutOfPractice() throws IOException {
        type(
                "name Ann",
                "pgnload " + file("g.pgn", "[White \"Bob\"] [Black \"Cy\"] 1. f3 e5 2. g4 Qh4# 0-1"),
                "review");
        assertThat(type("practice")).contains("no mistake to practise");
        assertThat(type("goto 2", "nocomment", "retry")).contains("White played g4");
    }
}
