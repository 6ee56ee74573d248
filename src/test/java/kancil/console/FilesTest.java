package kancil.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import kancil.console.session.ConsoleEnvironment;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest extends Sitting {
    private static final String GAMES = """
            [White "First"]

            1. e4 {best by test} (1. d4) e5 2. Nf3 1-0

            [White "Second"]

            1. f3 e5 2. g4 *
            """;

    @Test
    void appendsGamesAndLoadsEitherOne() {
        Path file = folder.resolve("my games 2");
        String first = type("force", "e4", "fen");
        type("pgnsave " + file, "new", "force", "d4", "d5");
        String second = type("fen");
        type("pgnsave \"" + file + "\"", "new");

        assertThat(type("pgnload " + file, "fen")).endsWith(first);
        assertThat(type("pgnload " + file + " 2", "fen")).endsWith(second);
        assertThat(type("pgnload " + file + " 3", "fen")).contains("no game 3").endsWith(second);
        assertThat(type("c4")).contains("My move is");
    }

    @Test
    void stepsThroughAGameAndKeepsItsNotes() throws IOException {
        assertThat(type("pgnreplay " + write(GAMES), "fen")).endsWith(START);
        assertThat(type("previous")).contains("start of the game");
        assertThat(type("next", "n", "p")).isEqualTo("1.e4\n1...e5\n1.e4");
        assertThat(type("last", "next")).startsWith("2.Nf3").contains("end of the game");
        assertThat(type("first", "show game")).contains("{ best by test } ( 1. d4 ) 1... e5 2. Nf3 1-0");
        assertThat(type("n", "c5", "show game")).contains("\"First\"", "( 1. d4 ) 1... c5 ( 1... e5 2. Nf3 ) *");
    }

    @ParameterizedTest
    @CsvSource({"epdsave,epdload", "save,load"})
    void appendsPositionsAndLoadsTheFirst(String save, String load) {
        Path file = folder.resolve("positions.epd");
        type("setboard " + MATE_IN_ONE, save + " " + file, "new", save + " " + file);

        assertThat(file).content().hasLineCount(2);
        assertThat(type(load + " " + file, "fen")).isEqualTo(MATE_IN_ONE);
    }

    @Test
    void waitsForTheUserInANewPositionEvenWithBlackToMove() {
        assertThat(type("epd 4k3/8/8/8/8/8/8/R3K3 b Q - bm Kd7; hmvc 3;", "fen"))
                .isEqualTo("4k3/8/8/8/8/8/8/R3K3 b Q - 3 1");
        assertThat(type("Kd7", "show game")).contains("My move is", "[SetUp \"1\"]", "1... Kd7 2. ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pgnload",
                "pgnreplay",
                "epdload",
                "solve",
                "book add",
                "test eval",
                "setboard",
                "epd",
                "universal"
            })
    void keepsTheGameWhenTheInputIsBad(String command) throws IOException {
        String before = type("force", "e4", "show game");

        assertThat(type(command + " " + folder.resolve("absent"))).startsWith("Error: ");
        assertThat(type(command + " " + folder)).startsWith("Error: ");
        assertThat(type(command + " " + write("1. e5 \033[2J *"))).isNotEmpty();
        assertThat(type("show game")).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "solveepd"})
    void solvesWithoutTheBook(String command) throws IOException {
        Path suite = write(MATE_IN_ONE + " bm Ra8#;\n" + START + " bm h4;");

        assertThat(type("book on", command + " " + suite))
                .containsPattern("missed .* depth 3 ")
                .endsWith("solved 1 of 2");
    }

    @Test
    void annotatesTheGameForSaving() throws IOException {
        Path file = folder.resolve("annotated.pgn");
        assertThat(type("annotate")).contains("no moves");

        assertThat(type("pgnload " + write(GAMES) + " 2", "annotate", "pgnsave " + file))
                .contains("White (Second): accuracy");
        assertThat(file).content().contains("g4 $4");
    }

    @Test
    void runsTheSelfTests() throws IOException {
        Path suite = write("7k/8/8/8/8/8/r7/K7 w - -\nbroken\n");

        assertThat(type("test movelist " + suite)).contains("2 moves: Kb1 Kxa2", ":2: ", "1 position tested");
        assertThat(type("test capture " + suite)).contains("1 capture: Kxa2");
        assertThat(type("test eval " + suite)).containsPattern("\n  -\\d+\\.\\d\\d\n");
        tick = Duration.ofSeconds(1);
        assertThat(type("test movegenspeed", "test capturespeed", "test evalspeed")
                        .lines())
                .containsExactly(
                        "2100 move lists a second.", "2100 capture lists a second.", "2100 evaluations a second.");
    }

    @Test
    void keepsFinishedGamesOnlyAfterAName() throws IOException {
        type("e4", "resign");
        assertThat(data()).isDirectoryNotContaining("glob:**/{game.*,log.*,opponents.txt}");

        type("name Zo\u00eb \"Z\" [1]", "rating 2800 1500", "new", "e4", "resign");
        Files.writeString(data().resolve("log.001"), "someone's");
        type("setboard " + MATE_IN_ONE, "Ra8");

        PgnGame game = PgnReader.readGame(data().resolve("game.000"), 1);
        assertThat(game.tag("White")).contains("Zo\u00eb \"Z\" [1]");
        assertThat(game.tag("BlackElo")).contains("2800");
        assertThat(game.result()).isEqualTo("0-1");
        assertThat(data().resolve("log.000")).content().contains("1...");
        assertThat(data().resolve("game.002")).content().contains("Ra8# 1-0");
        assertThat(type("show rating")).isEqualTo("Kancil: 2800, you: 1500");
    }

    @Test
    void listsOpponentsAndCountsEachGameOnce() {
        assertThat(type("list")).startsWith("Nobody");
        type("name Ann", "resign", "activate", "resign", "new", "result 1/2-1/2");
        type("name Bo", "setboard " + MATE_IN_ONE, "Ra8", "new", "force", "resign");

        assertThat(type("list").replaceAll(" +", " ").lines())
                .containsExactly("Opponent Won Drawn Lost Score", "Ann 0 1 1 25%", "Bo 1 0 0 100%");
        assertThat(type("list score")).containsSubsequence("Bo", "Ann");
        assertThat(type("list reverse")).containsSubsequence("Ann", "Bo");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kancil opponents 2\n1 0 0 Ann\n", "kancil opponents 1\nAnn won\n"})
    void neverWritesOverAListThatItCannotRead(String list) throws IOException {
        Path file = Files.writeString(Files.createDirectories(data()).resolve("opponents.txt"), list);

        assertThat(type("name Bo", "resign")).contains("Saved as", "opponents.txt:");
        assertThat(file).hasContent(list);
    }

    @Test
    void findsEachPlatformsDataFolder() {
        assertThat(ConsoleEnvironment.dataFolder(Map.of("XDG_DATA_HOME", folder.toString()), "Linux", "home"))
                .isEqualTo(folder.resolve("kancil"));
        assertThat(ConsoleEnvironment.dataFolder(Map.of("XDG_DATA_HOME", "relative"), "Linux", "home"))
                .isEqualTo(Path.of("home/.local/share/kancil"));
        assertThat(ConsoleEnvironment.dataFolder(Map.of(), "Mac OS X", "home"))
                .isEqualTo(Path.of("home/Library/Application Support/kancil"));
        assertThat(ConsoleEnvironment.dataFolder(Map.of("APPDATA", "roaming"), "Windows 11", "home"))
                .isEqualTo(Path.of("roaming/kancil"));
    }

    @Test
    void datesAGameByTheCalendarThatItWasGiven() {
        assertThat(type("show game")).contains("[Date \"1970.01.01\"]");
    }

    @Test
    void selfTestsReadChess960WhenTheOptionSaysSo() throws IOException {
        Path suite = Files.writeString(folder.resolve("960.epd"), "4k3/8/8/8/8/8/8/4K1R1 w K -");
        assertThat(type("test movelist " + suite)).doesNotContain("O-O");
        assertThat(type("set UCI_Chess960 on", "test movelist " + suite)).contains("O-O");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("input"), text);
    }

    @Test
    void savesKeepToTheEncodingAndNeverMixLanguages() throws IOException {
        Charset western = Charset.forName("windows-1252");
        Path file = Files.writeString(folder.resolve("w.pgn"), "[White \"M\u00fcller\"]\n\n1. e4 *\n", western);
        type("encoding windows-1252", "pgnload " + file, "comment Gr\u00fc\u00dfe", "pgnsave " + file);
        assertThat(type("pgnload " + file + " 2", "show game")).contains("M\u00fcller", "Gr\u00fc\u00dfe");

        Path german = file("de.pgn", "1. Sf3 *\n");
        assertThat(type("language de", "pgnload " + german, "pgnsave " + german))
                .contains("nothing was added");
        assertThat(german).hasContent("1. Sf3 *");
    }

    @Test
    void aDashPrintsTheGameAndACompressedNameGetsNoPlainText() {
        assertThat(type("force", "e4", "pgnsave -", "epdsave -")).contains("1. e4 *", "RNBQKBNR b KQkq");
        assertThat(type("pgnload -")).contains("name a file");
        assertThat(type("pgnsave " + folder.resolve("new.pgn.gz"))).contains("compressed");
        assertThat(folder.resolve("new.pgn.gz")).doesNotExist();
    }
}
