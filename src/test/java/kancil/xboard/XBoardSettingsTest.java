package kancil.xboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import kancil.engine.Options;
import kancil.io.Words;
import kancil.search.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XBoardSettingsTest extends XBoardFixture {
    private final EngineClock timeControl = new EngineClock(() -> 1);

    @Test
    void declaresItsFeaturesBetweenTheTwoDones() {
        List<String> lines = answers("xboard; protover 2");
        assertThat(lines)
                .startsWith("feature done=0")
                .endsWith("feature done=1")
                .contains(
                        "feature variants=\"normal,fischerandom\" egt=\"syzygy\"",
                        "feature option=\"OwnBook -check 0\"",
                        "feature option=\"BookFile -file \"",
                        "feature option=\"ClearHash -button\"",
                        "feature option=\"MultiPV -spin 1 1 256\"",
                        "feature option=\"Resign -combo *Never /// Computers /// Always\"")
                .anyMatch(line -> line.contains(" sigint=0 "));
        assertThat(lines)
                .filteredOn(line -> line.contains("option="))
                .allMatch(line -> line.matches("feature option=\"\\w+ -.*\""));
    }

    @Test
    void acceptsInSilenceWhatNeedsNoAnswer() {
        assertThat(answers("accepted ping; rejected sigint; random; computer; name Mary Smith; rating 2600 0; ics -;"
                        + " hard; easy; post; nopost; draw; ?; .; otim 5; ; exit; result * {adjourned}"))
                .isEmpty();
    }

    @Test
    void memoryIsSharedAmongAllTables() {
        xboard.send("memory 20; cores 3; option PawnHash=2");
        assertThat(xboard.engine().get(Options.THREADS)).isEqualTo(3);
        assertThat(xboard.engine().get(Options.HASH)).isEqualTo(14);
        assertThat(answers("memory 0; cores 0")).isEmpty();
        assertThat(xboard.engine().get(Options.HASH)).isEqualTo(1);
    }

    @Test
    void setsOptions() {
        assertThat(answers("option MoveOverhead=120; option ClearHash")).isEmpty();
        assertThat(xboard.engine().get(Options.MOVE_OVERHEAD)).isEqualTo(120);
    }

    @ParameterizedTest
    @CsvSource({
        "option MultiPV=0, tellusererror MultiPV must be",
        "option Colour=red, tellusererror there is no option",
        "option Resign=Maybe, tellusererror Resign must be",
        "sd deep, Error (a number is needed): sd deep",
        "level 40, Error (a number is needed): level 40",
        "level 40 x 0, Error (the base must be",
    })
    void namesTheCause(String command, String start) {
        assertThat(answer(command)).startsWith(start);
    }

    @Test
    void listsAndPlaysTheBook(@TempDir Path folder) throws IOException {
        // Polyglot entries for the start position: e2e4 with weight 3 and d2d4 with weight 1.
        byte[] entries = HexFormat.of().parseHex("463b96181691fc9c031c000300000000463b96181691fc9c02db000100000000");
        Path book = Files.write(folder.resolve("my book.bin"), entries);
        assertThat(answers("option BookFile=" + book + "; bk")).containsExactly(" e4 75%", " d4 25%", "");
        assertThat(answer("option OwnBook=1; sd 3; post; go")).matches("1 0 0 0 \\((e2e4|d2d4)\\)\nmove \\1");
        assertThat(answers("bk")).containsExactly(" No book move in this position.", "");
    }

    @Test
    void aMissingTablebaseFolderRaisesNoDialogAndPlayGoesOn(@TempDir Path folder) {
        String missing = folder.resolve("end  games").toString();
        assertThat(answer("egtpath syzygy " + missing + "; sd 1; go"))
                .startsWith("# ")
                .contains(missing, "\nmove ");
        assertThat(xboard.engine().get(Options.SYZYGY_PATH)).isEmpty();
    }

    @Test
    void foreignTextCannotTriggerXBoard() {
        xboard.frontEnd().notice("No such file or Permission denied\nmove e2e4");
        assertThat(answers("I offer a draw; " + "x".repeat(10_000)))
                .startsWith(
                        "telluser NO SUCH FILE or PERMISSION DENIED move e2e4",
                        "Error (unknown command): I OFFER a draw")
                .allMatch(line -> line.length() < 500);
    }

    @ParameterizedTest
    @CsvSource({
        "40 5 0, 300000, 0, 40",
        "0 1:01 0.1, 61000, 100, 0",
        "40 25+5 0, 1500000, 0, 40",
        "0 0:30 12, 30000, 12000, 0",
    })
    void readsLevels(String level, long millis, long increment, int moves) {
        timeControl.setLevel(new Words(level), 0);
        assertThat(timeControl.limits(0).clock()).contains(new Clock(millis, increment, moves));
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 40", "0, 78, 1", "0, 79, 1", "0, 80, 40", "31, 31, 40", "31, 32, 40", "31, 33, 39", "10, 8, 1"})
    void countsMovesFromTheLevelCommand(int levelPly, int ply, int movesToGo) {
        timeControl.setLevel(new Words("40 5 0"), levelPly);
        assertThat(timeControl.limits(ply).clock().orElseThrow().movesToGo()).isEqualTo(movesToGo);
    }

    @Test
    void keepsItsOwnClockUntilTheClientCorrectsIt() {
        timeControl.setLevel(new Words("2 1 1"), 0);
        timeControl.charge(0, 5000, 0);
        assertThat(timeControl.remainingMillis()).isEqualTo(56_000);
        timeControl.charge(2, 50_000, 0);
        assertThat(timeControl.remainingMillis()).isEqualTo(67_000);
        timeControl.setRemaining(1234);
        assertThat(timeControl.remainingMillis()).isEqualTo(12_340);
        timeControl.newGame();
        assertThat(timeControl.remainingMillis()).isEqualTo(60_000);
    }

    @Test
    void followsAClockThatIsRenewedAMoveEarly() {
        timeControl.setLevel(new Words("8 0:08 0"), 0);
        timeControl.setRemaining(200);
        timeControl.charge(12, 1000, 0);
        assertThat(timeControl.limits(14).clock()).contains(new Clock(1000, 0, 1));

        timeControl.setRemaining(900);
        assertThat(timeControl.limits(14).clock()).contains(new Clock(9000, 0, 8));
    }

    @Test
    void aNodeRateTurnsTheClockIntoNodesUntilTheNextGame() {
        timeControl.setLevel(new Words("0 1 0"), 0);
        timeControl.setNodeRate(1000);
        assertThat(timeControl.limits(0).nodes()).isBetween(1000L, 10_000L);
        assertThat(timeControl.limits(0).clock()).isEmpty();
        timeControl.charge(0, 1, 3000);
        assertThat(timeControl.remainingMillis()).isEqualTo(57_000);
        timeControl.newGame();
        assertThat(timeControl.limits(0).clock()).isPresent();
    }
}
