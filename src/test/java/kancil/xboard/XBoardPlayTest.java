package kancil.xboard;

import static kancil.support.Conversation.last;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import kancil.support.Cases;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XBoardPlayTest extends XBoardFixture {
    private static final String THINK_FOR_EVER = "st 86400; go";
    private static final String LOST = "setboard 4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1; sd 2";
    private static final String WON = "setboard rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/4K3 b - - 0 1; sd 2";

    @Test
    void playsBlackAfterNewAndEitherSideWhenTold() {
        assertThat(answer("new; sd 2; usermove e2e4")).matches(BLACK_MOVES_FIRST);
        assertThat(answer("new; sd 2; go")).matches(WHITE_MOVES_FIRST);
        assertThat(answer("new; sd 2; force; e2e4; playother")).isEmpty();
        assertThat(answer("e7e5")).startsWith("move ");
    }

    @Test
    void thePongComesAfterTheMove() {
        assertThat(xboard.send(THINK_FOR_EVER + "; ping 1; ping 2").drain()).isEmpty();
        List<String> lines = xboard.send("?").drain();
        assertThat(lines).hasSize(3).endsWith("pong 1", "pong 2");
        assertThat(lines.get(0)).matches(WHITE_MOVES_FIRST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"force", "new", "result 1-0 {Black resigns}"})
    void stopsThinkingWithoutAMove(String command) {
        assertThat(answers(THINK_FOR_EVER + "; ping 1; " + command)).containsExactly("pong 1");
        assertThat(answer("sd 1; go")).matches(WHITE_MOVES_FIRST);
    }

    @Test
    void refusesAMoveOutOfTurn() {
        assertThat(answer(THINK_FOR_EVER + "; e2e4; force")).isEqualTo("Illegal move: e2e4");
    }

    @ParameterizedTest
    @CsvSource({
        "level 0 1 0; time -30; otim 900, 0, 20",
        "level 0 1 0; time 0; otim 0, 0, 20",
        "level 0 0 5; time 5, 0, 50",
        "level 1 0:01 0; time 30, 20, 300",
        "st 0.25, 150, 250",
        "st 0; time 20, 100, 200",
        "st 100; level 0 0:02 0, 20, 1000",
        "level 0 100 0; st 0.1, 50, 100",
        "st 0.1; sd 99, 50, 100",
        "st 0.4; nps 0; cores 2, 100, 200",
    })
    void movesInsideTheClock(String limits, long leastMillis, long mostMillis) {
        assertThat(answer(limits + "; go")).matches(WHITE_MOVES_FIRST);
        assertThat(xboard.clock().millis()).isBetween(leastMillis, mostMillis);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nps 1; st 5000", "st 1; nps 5000"})
    void turnsTimeIntoNodes(String limits) {
        List<String> lines = answers("post; " + limits + "; go");
        assertThat(field(lines.get(lines.size() - 2), 3)).isBetween(5000L, 5050L);
    }

    @Test
    void newDropsTheDepthButKeepsPosting() {
        assertThat(answers("post; st 0.2; sd 2; go")).hasSize(3);
        assertThat(answers("new; go")).anyMatch(line -> line.startsWith("3 "));
    }

    @ParameterizedTest
    @CsvSource({
        "6k1/5ppp/8/8/8/8/8/R3K3 w, a1a8, 1-0 {White mates}",
        "7k/8/6K1/8/8/8/8/5Q2 w, f1f7, 1/2-1/2 {Stalemate}",
        "4k3/8/8/8/8/8/4r3/4K1N1 w, e1e2, 1/2-1/2 {Insufficient material}",
        "4k3/8/8/8/8/8/8/R3K3 w - - 99 80, a1a2, 1/2-1/2 {Fifty-move rule}",
    })
    void announcesTheEndAfterTheOpponentsMove(String fen, String move, String result) {
        assertThat(answer("setboard " + fen + "; " + move)).isEqualTo(result);
    }

    @Test
    void playsOnWithTwoKnights() {
        assertThat(answer("setboard 4k3/8/8/8/8/8/4r3/1N2K1N1 w; sd 1; e1e2")).matches("move e8..");
    }

    @Test
    void offersTheDrawBeforeTheMoveThatMakesIt() {
        assertThat(answer("setboard 4k3/8/8/8/8/8/8/R3K3 b - - 99 80; sd 3; go"))
                .matches("offer draw\nmove e8..\n1/2-1/2 \\{Fifty-move rule}");
    }

    @Test
    void onAServerItClaimsAndStillMoves() {
        assertThat(answer("ics chess.example; setboard 4k3/8/8/8/8/8/8/R3K3 w - - 99 80; sd 3; a1a2"))
                .startsWith("1/2-1/2 {Fifty-move rule}")
                .contains("\nmove e8");
    }

    @Test
    void acceptsADrawOnlyWhenItSuits() {
        assertThat(answer("force; " + LOST + "; draw; go")).matches("offer draw\nmove ....");
        assertThat(answer("draw")).isEqualTo("offer draw");
        assertThat(answer("@@@@")).matches("move ....");
        assertThat(answer("force; " + WON + "; draw; go")).matches("move ....");
        assertThat(answer("draw")).isEmpty();
    }

    @Test
    void aLevelEndingIsDrawnExceptAgainstAWeakerPlayer() {
        String level = "setboard 4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 96 90; sd 8; draw; go";
        assertThat(answer("new; rating 2000 2000; " + level)).startsWith("offer draw");
        assertThat(answer("new; rating 2400 1500; " + level)).startsWith("move ");
    }

    @ParameterizedTest
    @CsvSource({
        "computer, false",
        "option Resign=Always, true",
        "option Resign=Computers, false",
        "option Resign=Computers; computer, true",
        "option Resign=Computers; computer; new, false",
        "option Resign=Always; option ResignScore=10000, false",
    })
    void resignsInsteadOfAThirdHopelessMove(String settings, boolean resigns) {
        assertThat(answer(settings + "; " + LOST + "; go")).startsWith("move ");
        assertThat(answer("@@@@")).startsWith("move ");
        assertThat(answer("@@@@")).matches(resigns ? "resign" : "move ....");
    }

    @Test
    void givesAHintAndLeavesTheGame() {
        assertThat(answer("force; setboard " + Cases.MATE_IN_ONE + "; hint")).isEqualTo("Hint: a1a8");
        assertThat(answer("a1a8; hint")).isEqualTo("1-0 {White mates}");
    }

    @Test
    void aPonderHitGoesOnWithTheSameSearch() {
        String expected = startPondering();
        xboard.upTo(line -> field(line, 0) >= 5);
        assertThat(xboard.send("time 30000; " + expected + "; ?").upTo("move "))
                .hasSizeGreaterThan(1)
                .noneMatch(line -> line.startsWith("1 "));
    }

    @Test
    void ponderingIsDroppedIfTheClockIsShorterThanPlanned() {
        String expected = startPondering();
        xboard.upTo(line -> field(line, 0) >= 5);
        assertThat(xboard.send("time 1; " + expected).upTo("move ")).anyMatch(line -> line.startsWith("1 "));
    }

    @Test
    void aPonderMissSearchesTheMovePlayed() {
        String other = startPondering().equals("a7a6") ? "h7h6" : "a7a6";
        assertThat(answers("nopost; time 100; " + other))
                .filteredOn(line -> line.startsWith("move "))
                .singleElement()
                .asString()
                .matches("move [a-h][1-4]..");
    }

    @Test
    void ponderingNeverMovesByItself() {
        xboard.send("hard; post; force; setboard 7k/8/6K1/8/8/8/8/R7 b; playother");
        assertThat(xboard.await("Hint")).isEqualTo("Hint: h8g8");
        xboard.clock().advance(2000);
        assertThat(answers("?; hint")).noneMatch(line -> line.startsWith("move"));
        assertThat(answers("h8g8")).endsWith("move a1a8", "1-0 {White mates}");
    }

    @Test
    void aFixedTimeCountsFromThePonderHit() {
        String expected = last(answers("hard; st 0.3; go")).substring("Hint: ".length());
        xboard.clock().setRunning(false);
        xboard.clock().advance(1000);
        long hit = xboard.clock().millis();
        xboard.send(expected + "; easy").clock().setRunning(true);
        xboard.await("move ");
        assertThat(xboard.clock().millis() - hit).isBetween(150L, 300L);
    }

    @Test
    void theEndOfInputLetsTheMoveBeFinished() {
        xboard.send("hard; post; sd 8; st 1000; go").frontEnd().finish();
        assertThat(xboard.drain()).anyMatch(line -> line.startsWith("8 ")).anyMatch(line -> line.startsWith("move "));
    }

    @Test
    void aLongSearchEndsWhenTheClientHasDied() {
        xboard.hangUp();
        xboard.send(THINK_FOR_EVER).frontEnd().finish();
        assertThat(last(xboard.drain())).matches(WHITE_MOVES_FIRST);
    }

    @Test
    void survivesAFaultInTheSearch() {
        xboard.clock().failOnce();
        assertThat(answer("sd 5; go")).matches("telluser .*the clock broke.*\n" + WHITE_MOVES_FIRST);
        assertThat(answer("go")).matches(BLACK_MOVES_FIRST);
    }

    @Test
    void commandsThatRaceWithTheSearchLoseNoPong() {
        List<String> commands = List.of(
                "go",
                "go",
                "?",
                "force",
                "new; sd 2",
                "hint",
                "playother",
                "analyze",
                "exit",
                "hard",
                "easy",
                "remove",
                "@@@@",
                "draw",
                ".",
                "cores 1",
                "post",
                "setboard " + Cases.MATE_IN_ONE);
        Random random = new Random(1);
        xboard.send("sd 2; hard");
        int rounds = 2000;
        for (int round = 0; round < rounds; round++) {
            xboard.send(commands.get(random.nextInt(commands.size())) + "; ping " + round);
            if (random.nextBoolean()) {
                Thread.yield();
            }
        }
        List<String> lines = xboard.send("force").drain();
        assertThat(lines).noneMatch(line -> line.startsWith("telluser"));
        assertThat(lines.stream().filter(line -> line.startsWith("pong ")).map(line -> (int) field(line, 1)))
                .hasSize(rounds)
                .isSorted();
    }

    /** Has the engine open as White and ponder, and returns the reply that it expects. */
    private String startPondering() {
        String hint = last(answers("hard; post; sd 5; go"));
        assertThat(hint).startsWith("Hint: ");
        // The new depth restarts pondering, which then lasts long enough to be shown.
        xboard.send("sd 99").clock().advance(2000);
        return hint.substring("Hint: ".length());
    }
}
