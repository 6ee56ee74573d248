package kancil.study;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.search.Limits;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnnotatorTest {
    private static final String SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";
    private static final String BROKEN = "[Event \"broken\"]\n\n1. e5 *\n\n";

    private final List<String> said = new ArrayList<>();
    private final Engine engine = new Engine(said::add);
    private boolean cancelled;
    private final Annotator annotator =
            new Annotator(new Analyst(engine, Limits.NONE.withDepth(5), () -> cancelled), said::add);

    private Path input;
    private Path output;

    @BeforeEach
    void nameFiles(@TempDir Path folder) {
        engine.set(Options.HASH, "1");
        input = folder.resolve("in.pgn");
        output = folder.resolve("out.pgn");
    }

    @AfterEach
    void closeEngine() {
        engine.close();
    }

    @Test
    void marksTheBlunderAndShowsTheBetterLine() throws IOException {
        assertThat(annotate(SCHOLARS_MATE))
                .containsPattern("1\\. e4 \\{ \\[%eval -?0\\.\\d\\d\\] \\}")
                .containsPattern(
                        "Nf6 \\$4 \\{ \\[%eval #1\\] Kancil: blunder, best was (\\S+)\\. Nf6 allows mate in 1: Qxf7#\\. \\} \\( 3\\.\\.\\. \\1 ")
                .endsWith("4. Qxf7# 1-0 ");
        PgnGame game = PgnReader.readGame(output, 1);
        assertThat(accuracy(game, "White")).isGreaterThan(accuracy(game, "Black"));
        assertThat(said.get(1)).startsWith("Black (?): accuracy").endsWith("blunders 1");
    }

    @Test
    void scoresForWhiteWhenBlackWins() throws IOException {
        assertThat(annotate("1. f3 e5 2. g4 Qh4# 0-1")).contains("g4 $4 { [%eval #-1] Kancil: blunder");
    }

    @Test
    void countsAThrownAwayWinAsABlunder() throws IOException {
        assertThat(annotate("[FEN \"7k/8/6K1/5Q2/8/8/8/8 w - - 0 1\"]\n1. Qf7 1/2-1/2"))
                .contains("Qf7 $4 { [%eval 0.00] Kancil: blunder")
                .doesNotContain("BlackAccuracy");
    }

    @Test
    void keepsWhatOthersWroteByteForByte() throws IOException {
        String pgn = annotate("""
                [White "R\u00e9ti"]
                [Annotator "A. Reader"]

                {Before.} 1. e4 {[%clk 0:01:00] [%eval 9.99] caf\u00e9} (1. d4 {closed} d5) e5 2. Bc4 -- 3. Qh5 Nf6?! $18 *
                """);

        assertThat(pgn)
                .contains(
                        "R\u00e9ti", "[Annotator \"A. Reader, Kancil\"]", "{ Before. }", "{ [%clk 0:01:00] caf\u00e9 }")
                .contains("( 1. d4 { closed } 1... d5 )", "2... --", "Nf6 $6 $18 {")
                .doesNotContain("9.99");
    }

    @Test
    void changesNothingTheSecondTime() throws IOException {
        String once = annotate(SCHOLARS_MATE);
        annotator.annotate(output, output, said::add);

        assertThat(flowing(output)).isEqualTo(once);
    }

    @Test
    void skipsABrokenGameButNeverLosesIt() throws IOException {
        assertThat(annotate(BROKEN + SCHOLARS_MATE)).contains("Qxf7#").doesNotContain("broken");
        assertThat(said.get(0)).contains("in.pgn:3: ");

        assertThatThrownBy(() -> annotator.annotate(input, input, said::add)).hasMessageContaining("would lose");
        assertThat(input).hasContent(BROKEN + SCHOLARS_MATE);
    }

    @Test
    void takesBackAnOldVerdictWithItsMarkAndLine() throws IOException {
        String pgn = annotate("""
                1. e4 $4 $14 {Kancil: blunder, best was a3} (1. a3 {mine} e5 {+0.50}) (1. h3 {+0.10}) (1. a3 d5 {+3.00})
                e5 $1 {Kancil: mistake, best was h6} (1... h6 2. d4) *
                """);

        assertThat(pgn)
                .contains("1. e4 $14 {", "( 1. a3 { mine } 1... e5 { +0.50 } )", "( 1. h3 { +0.10 } )")
                .contains("e5 $1 {", "( 1... h6 2. d4 )")
                .doesNotContain("+3.00", "best was a3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1. e4 *~{The end.}|text outside the games (line 2)",
                "1. e4~%note~*|a line that starts with % (line 2)",
                "[Result \"+/-\"]~1. e4 *|the result '+/-' (line 1)",
                "[Result \"1-0\"]~1. e4 0-1|the result '0-1' (line 2)",
                "1. e4 (1. d4 1-0) *|the result '1-0' (line 1)",
                "[Event \"A\"]~[Site \"B\"]~[Site \"C\"]~1. e4 *|one of two Site tags (line 3)",
            })
    void refusesToLoseTextInPlace(String lines, String lost) throws IOException {
        String pgn = lines.replace('~', '\n');
        assertThat(annotate(pgn)).contains("[%eval");

        assertThatThrownBy(() -> annotator.annotate(input, input, said::add))
                .hasMessageContaining("would lose " + lost);
        assertThat(input).hasContent(pgn);
    }

    @Test
    void leavesTheOldOutputUnlessItFinishes() throws IOException {
        Files.writeString(output, "old");

        assertThatThrownBy(() -> annotate(BROKEN)).hasMessageContaining("holds no game");
        cancelled = true;
        assertThatThrownBy(() -> annotate(SCHOLARS_MATE)).isInstanceOf(CancellationException.class);

        assertThat(output).hasContent("old");
    }

    private String annotate(String pgn) throws IOException {
        Files.writeString(input, pgn, ISO_8859_1);
        annotator.annotate(input, output, said::add);
        return flowing(output);
    }

    private static String flowing(Path file) throws IOException {
        return Files.readString(file, ISO_8859_1).replaceAll("\\s+", " ");
    }

    private static double accuracy(PgnGame game, String side) {
        return Double.parseDouble(game.tag(side + "Accuracy").orElseThrow());
    }
}
