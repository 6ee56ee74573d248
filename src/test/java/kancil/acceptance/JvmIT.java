package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kancil.support.Acceptance;
import kancil.support.Acceptance.Finished;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The built jar as a process: how it starts and ends, and what the JVM around it may be like. */
class JvmIT {
    @Test
    void uciOverridesAnEarlierXboard() throws Exception {
        List<String> lines = talk("xboard\r\nuci\r\nisready\r\nnew\r\ngo depth 8\r\n");
        assertThat(lines.get(0)).startsWith("Kancil ");
        assertThat(lines.get(1)).startsWith("id name Kancil ");
        assertThat(lines).containsSubsequence("uciok", "readyok", "info string unknown command 'new'");
        assertThat(lines.get(lines.size() - 2)).startsWith("info depth 8 ");
        assertThat(lines).last().asString().startsWith("bestmove ");
    }

    @Test
    void exitsAtTheEndOfInputDuringAnEndlessSearch() throws Exception {
        assertThat(talk("go infinite\n")).last().asString().startsWith("bestmove ");
        assertThat(talk("go infinite\nxboard\nanalyze\nping 1\n"))
                .anyMatch(line -> line.startsWith("bestmove "))
                .contains("pong 1");
    }

    @Test
    void goesOnAfterALineTooLongToRead() throws Exception {
        assertThat(talk("position startpos moves " + "g1f3 g8f6 f3g1 f6g8 ".repeat(60_000) + "\ngo depth 1\n"))
                .anyMatch(line -> line.startsWith("info string ") && line.contains("at most 1000000 characters"))
                .endsWith("bestmove (none)");
    }

    @ParameterizedTest
    @CsvSource({
        "setoption name Hash value 16384|isready|go depth 5|, info string , bestmove ",
        "xboard|memory 16384|new|sd 5|go|, telluser , move ",
    })
    void usesWhatFitsInASmallHeap(String input, String notice, String move) throws Exception {
        List<String> lines = talk(input.replace('|', '\n'), "-Xmx256m");
        assertThat(lines).anyMatch(line -> line.matches(notice + " .* Hash \\d{3} .* -Xmx\\d{5}m"));
        assertThat(lines).last().asString().matches(move + " [a-h][12].*");
    }

    @ParameterizedTest
    @CsvSource({"Threads, 40", "PawnHash, 256"})
    void theAdviceOnASmallHeapWorks(String option, int value) throws Exception {
        String input = "setoption name Evaluation value Classical\nsetoption name " + option + " value " + value
                + "\ngo depth 3\n";
        String answer = String.join("\n", talk(input, "-Xmx64m"));
        assertThat(answer).contains("info depth 3 ", "-Xmx").doesNotContain("OutOfMemory");
        assertThat(talk(input, answer.replaceFirst("(?s).*(-Xmx\\d+m).*", "$1")))
                .noneMatch(line -> line.contains("-Xmx"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:TieredStopAtLevel=1", "-XX:+IgnoreUnrecognizedVMOptions -XX:UseAVX=0 -XX:UseSSE=3"})
    void aJavaThatCannotCompileVectorsGetsTheScalarKernel(String flags) throws Exception {
        assertThat(talk("go depth 1\n", flags.split(" ")))
                .anyMatch(line -> line.contains("scalar kernel; full speed needs"));
    }

    @Test
    void theLargestRegionsOfTheCollectorWasteLittleOfTheHeap() throws Exception {
        assertThat(talk(
                        "setoption name Hash value 2048\nisready\n",
                        "-XX:+UseG1GC",
                        "-XX:G1HeapRegionSize=32m",
                        "-Xmx2592m"))
                .contains("readyok")
                .noneMatch(line -> line.contains("has room for"));
    }

    @ParameterizedTest
    @CsvSource({
        "setoption name Hash value 512|isready|setoption name Hash value 16|isready|",
        "xboard|memory 512|new|ping 1|memory 16|new|ping 2|",
    })
    void givesBackTheMemoryOfAnOldTable(String input) throws Exception {
        List<Integer> heapMegabytes = talk(input.replace('|', '\n'), "-XX:+UseG1GC", "-Xmx2g", "-Xlog:gc").stream()
                .filter(line -> line.contains("System.gc()"))
                .map(line -> Integer.valueOf(line.replaceFirst(".*\\((\\d+)M\\).*", "$1")))
                .toList();
        assertThat(heapMegabytes).anyMatch(megabytes -> megabytes > 512);
        assertThat(heapMegabytes.get(heapMegabytes.size() - 1)).isLessThan(200);
    }

    @Test
    void theTablebaseCodeIsLoadedBeforeTheClockRuns() throws Exception {
        List<String> lines = talk(
                "setoption name SyzygyPath value " + Acceptance.data("syzygy/3-4")
                        + "\nisready\nposition fen 8/8/4k3/3r4/4P3/3K4/3R4/8 w - - 0 1\ngo depth 4\n"
                        + "position fen 8/8/4k3/8/4P3/3K4/3R4/8 w - - 0 1\ngo depth 4\n",
                "-Xlog:class+load");
        assertThat(lines.subList(lines.indexOf("readyok"), lines.size()))
                .anyMatch(line -> line.matches("info .* tbhits [1-9].*"))
                .noneMatch(line -> line.matches(".* kancil\\.syzygy\\.\\w+ source.*"));
    }

    @Test
    void theTuningFlagMakesOptionsOfTheSearchsNumbers() throws Exception {
        String input = "uci\nbench 6\nsetoption name ReductionGrowth value 600\nbench 6\n";
        List<String> tuning = talk(input, "-Dkancil.tuning=true");
        List<String> plain = talk(input);
        assertThat(tuning).anyMatch(line -> line.startsWith("option name ReductionGrowth type spin"));
        assertThat(plain).anyMatch(line -> line.startsWith("info string there is no option"));
        assertThat(benchCounts(plain))
                .containsExactly(benchCounts(tuning).get(0), benchCounts(tuning).get(0));
        assertThat(benchCounts(tuning)).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void speaksTheSameInEveryLocale() throws Exception {
        List<String> english = transcript("-Duser.language=en");
        assertThat(english)
                .anyMatch(line -> line.contains(" multipv 2 "))
                .anyMatch(line -> line.startsWith("move "))
                .noneMatch(line -> line.matches("(info string|tell|Error|Illegal).*"));
        assertThat(transcript("-Duser.language=tr")).isEqualTo(english);
        assertThat(transcript("-Duser.language=de")).isEqualTo(english);
        assertThat(transcript("-Duser.language=ar", "-Duser.country=EG")).isEqualTo(english);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kancil.java8", "kancil.java11"})
    void anOldJavaIsToldWhatItNeeds(String property) throws Exception {
        Finished finished = Acceptance.run(
                List.of(Acceptance.property(property), "-jar", Acceptance.jar().toString()), "uci\n");
        assertThat(finished.exitCode()).isNotZero();
        assertThat((finished.out() + finished.err()).lines())
                .singleElement()
                .asString()
                .contains("needs Java 17");
    }

    private static List<String> benchCounts(List<String> lines) {
        return lines.stream()
                .filter(line -> line.endsWith(" nps"))
                .map(line -> line.split(" ")[0])
                .toList();
    }

    /** Runs both protocols, and blanks the times and speeds if they are in ASCII digits. */
    private static List<String> transcript(String... jvmOptions) throws Exception {
        // The bench waits for the search, which the change of protocol would cut short.
        String input = "uci|setoption name MULTIPV value 2|setoption name uci_chess960 value TRUE|d|eval|go depth 3"
                + "|bench 1|xboard|protover 2|new|level 0 1:01 0.5|sd 3|post|usermove E2E4|";
        return talk(input.replace('|', '\n'), jvmOptions).stream()
                .map(line -> line.replaceAll("(nps|time) \\d+|\\d+ nps$", "")
                        .replaceFirst("^(\\d+ -?\\d+) \\d+ (\\d+)", "$1 $2"))
                .toList();
    }

    private static List<String> talk(String input, String... jvmOptions) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(Acceptance.kancil());
        command.addAll(1, List.of(jvmOptions));
        Finished finished = Acceptance.run(command, input);
        assertThat(finished.exitCode()).as(finished.toString()).isZero();
        assertThat(finished.err()).isEmpty();
        return finished.out().lines().toList();
    }
}
