package kancil.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayTest extends Sitting {
    private static final String REPLY = "My move is : \\S+";

    @ParameterizedTest
    @ValueSource(strings = {"Nf3", "nf3", "g1f3", "G1-F3", "Nxf3+", "  Ngf3 "})
    void answersAMoveAsBlack(String move) {
        assertThat(type(move)).matches(REPLY);
        assertThat(type("fen")).contains("/5N2/PPPPPPPP/RNBQKB1R w ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1      | Nd2   | ambiguous: Nbd2 or Nfd2
            4k3/P7/8/8/8/8/8/4K3 w - - 0 1         | a8    | ambiguous: a8=B or a8=N or a8=Q+ or a8=R+
            4k3/8/8/b7/8/2N5/8/4K3 w - - 0 1       | Nd5   | the knight on c3 is pinned
            4k3/8/8/b7/8/2N5/8/4K3 w - - 0 1       | c3d5  | the knight on c3 is pinned
            4k3/4r3/8/8/8/8/P7/4K3 w - - 0 1       | a4    | it leaves the king in check
            4k3/3r4/8/8/8/8/P7/4K3 w - - 0 1       | kd1   | it puts the king in check
            4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 1      | exd6  | it puts the king in check
            4k3/4p3/8/8/8/8/P7/4K3 w - - 0 1       | e5    | not your turn
            4k3/4p3/8/8/8/8/P7/4K3 w - - 0 1       | e7e5  | not your turn
            4k3/4p3/8/8/8/8/P7/4K3 w - - 0 1       | a5    | no pawn of yours can go to a5
            4k3/4p3/8/8/8/8/P7/4K3 w - - 0 1       | a2b3  | the pawn on a2 cannot go to b3
            4k3/4p3/8/8/8/8/P7/4K3 w - - 0 1       | c2c3  | there is no such piece on c2
            4k3/4p3/8/8/8/8/P7/4K3 w - - 0 1       | a3=Q  | reaches the last rank
            4k3/8/8/8/8/8/8/R3K2R w Q - 0 1        | 0-0   | the right to castle on that side is gone
            4k3/8/8/8/8/8/8/RN2K2R w Q - 0 1       | O-O-O | a piece is in the way
            4kr2/8/8/8/8/8/8/R3K2R w K - 0 1       | e1g1  | pass through check
            4k3/4r3/8/8/8/8/8/R3K2R w K - 0 1      | o-o   | a king in check cannot castle
            7k/5Q2/6K1/8/8/8/8/8 b - - 0 1         | Kg8   | the game is over, 1/2-1/2 {Stalemate}
            4k3/8/8/8/8/8/P7/4K3 w - - 0 1         | hello | 'hello' is neither a move nor a command
            """)
    void refusesWithTheReasonAndChangesNothing(String fen, String move, String reason) {
        String before = type("setboard " + fen, "fen");

        assertThat(type(move)).contains(reason).hasLineCount(1);
        assertThat(type("fen")).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"force", "manual"})
    void keepsQuietUntilToldToGo(String command) {
        assertThat(type(command, "f3", "e5", "g4")).isEmpty();
        assertThat(type("go")).isEqualTo("My move is : Qh4#\n0-1 {Black mates}");
        assertThat(type("go")).contains("the game is over");
        assertThat(type("activate")).contains("no legal move");
        assertThat(type("new", "fen")).isEqualTo(START);
        assertThat(type("e4")).matches(REPLY);
    }

    @Test
    void changesSidesOnTheSamePosition() {
        assertThat(type("force", "e4", "white")).isEmpty();
        assertThat(type("e5")).matches(REPLY);
        assertThat(type("black")).matches(REPLY);
        assertThat(type("show game")).contains("1. e4 e5 2. ", "[Black \"Kancil\"]");
    }

    @Test
    void passesTheTurnButNotInCheck() {
        assertThat(type("switch")).matches(REPLY);
        assertThat(type("show game")).contains("1. -- ");
        assertThat(type("new", "force", "e4", "f5", "Qh5", "switch")).contains("in check cannot pass");
    }

    @Test
    void takesBackWithoutAnsweringAgain() {
        type("e4");
        assertThat(type("undo", "fen")).isEqualTo("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
        assertThat(type("undo", "fen")).isEqualTo(START);
        assertThat(type("undo")).contains("not enough moves");
        assertThat(type("d4")).matches(REPLY);
        assertThat(type("remove", "fen")).isEqualTo(START);
    }

    @Test
    void startsChess960() {
        assertThat(type("new 960 0", "fen")).contains("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq");
        assertThat(type("force", "g3", "g6", "f4", "f5", "Rf2", "Rf7", "O-O", "fen"))
                .contains("/BBQNNRK1 b k ");
        assertThat(type("show game")).contains("[Variant \"Chess960\"]");
        assertThat(type("new 960")).matches("Chess960, position \\d+\\.");
        assertThat(type("new 960 960")).contains("from 0 to 959");
    }

    @Test
    void hintsWithoutMoving() {
        assertThat(type("setboard " + MATE_IN_ONE, "hint", "fen")).isEqualTo("Hint: Ra8#\n" + MATE_IN_ONE);
    }

    @Test
    void takesADrawOnlyWhenItHasNothingBetter() {
        assertThat(type("setboard 3qk3/8/8/8/8/8/8/4K3 w - - 0 50", "draw")).contains("declines");
        assertThat(type("setboard 4k3/8/8/8/8/8/8/4KN2 w - - 0 1", "draw")).isEqualTo("1/2-1/2 {Draw agreed}");
        assertThat(type("setboard 4k3/8/8/8/8/8/8/3QK3 w - - 0 1", "draw")).isEqualTo("1/2-1/2 {Draw agreed}");
    }

    @Test
    void endsByResignationOrDeclarationAndPlaysOn() {
        assertThat(type("resign")).isEqualTo("0-1 {White resigns}");
        assertThat(type("e4")).contains("the game is over");
        assertThat(type("activate", "e4")).containsPattern(REPLY);
        assertThat(type("result 2-0")).contains("expected 1-0 or 0-1");
        assertThat(type("result 1-0 {Adjourned}")).isEqualTo("1-0 {Adjourned}");
        assertThat(type("show game")).contains("[Result \"1-0\"]");
    }

    @Test
    void playsOnAfterARepetitionWithoutBeingStoppedAgain() {
        String[] thereAndBack = {"Nf3", "Nf6", "Ng1", "Ng8"};
        type("force");
        type(thereAndBack);
        assertThat(type(thereAndBack)).isEqualTo("1/2-1/2 {Threefold repetition}");
        type("activate");
        assertThat(type(thereAndBack)).isEmpty();
    }

    @Test
    void analysesEachPositionAndNeverMoves() {
        assertThat(type("book on", "analyze").lines()).last().asString().matches("\\s+3\\s+[-+]\\d.* 1\\.\\S+ .*");
        assertThat(type("e4")).contains("1...").doesNotContain("My move");
        assertThat(type("exit")).isEmpty();
        assertThat(console.handle("exit")).isFalse();
    }

    @Test
    void quits() {
        assertThat(console.handle("quit")).isFalse();
    }

    @Test
    void movesAtOnceWhenInterrupted() throws InterruptedException {
        type("depth off", "st 1000", "post");
        CompletableFuture<String> reply = CompletableFuture.supplyAsync(() -> type("e4"));
        awaitOutput("1...");
        console.interrupt();

        assertThat(reply.join()).containsPattern(REPLY);
    }

    @Test
    void stopsALongCommandWhenInterrupted() throws InterruptedException {
        CompletableFuture<String> reply = CompletableFuture.supplyAsync(() -> type("perft 20"));
        while (!reply.isDone()) {
            console.interrupt();
            Thread.sleep(5);
        }

        assertThat(reply.join()).isEqualTo("Stopped.");
        assertThat(type("perft 3")).isEqualTo("Nodes searched: 8902");
    }
}
