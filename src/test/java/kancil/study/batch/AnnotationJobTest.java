package kancil.study.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import kancil.board.Board;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.io.InputFile;
import kancil.io.OutputFile;
import kancil.notation.Dialect;
import kancil.notation.Variant;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import kancil.search.Limits;
import kancil.study.Analyst;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnnotationJobTest {
    private static final String SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";
    private static final String BROKEN = "[Event \"broken\"]\n\n1. e5 *\n\n";

    private final List<String> said = new ArrayList<>();
    private final Engine engine = new Engine(said::add);
    private int searchesLeft = Integer.MAX_VALUE;

    private Runnable meanwhile = () -> {};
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
                        "R\u00e9ti", "[Annotator \"A. Reader, Kancil\"]", "{ Before. }", "] [%clk 0:01:00] caf\u00e9 }")
                .contains("( 1. d4 { closed } 1... d5 )", "2... --", "Nf6 $6 $18 {")
                .doesNotContain("9.99");
    }

    @Test
    void changesNothingTheSecondTime() throws IOException {
        String once = annotate(SCHOLARS_MATE);
        run(output, output, false);

        assertThat(flowing(output)).isEqualTo(once);
    }

    @Test
    void copiesWhatItCannotRead() throws IOException {
        Files.writeString(input, BROKEN + SCHOLARS_MATE + "{The end.}\n");
        run(input, input, false);
        assertThat(said.get(0)).contains("in.pgn:3: ");
        assertThat(input)
                .content()
                .startsWith(BROKEN)
                .contains("Kancil: blunder")
                .endsWith("{The end.}\n\n");
    }

    @Test
    void keepsAGameThatIsSavedWhileItWorksInPlace() throws IOException {
        Files.writeString(input, SCHOLARS_MATE);
        meanwhile = () -> {
            meanwhile = () -> {};
            assertThatCode(() -> PgnWriter.append(
                            PgnGame.of(Board.standard(), Variant.STANDARD).withTag("Event", "late"), input))
                    .doesNotThrowAnyException();
        };
        run(input, input, false);
        assertThat(input).content().containsSubsequence("Kancil: blunder", "[Event \"late\"]");
    }

    @Test
    void goesOnFromTheGamesThatAStoppedRunHadFinished() throws IOException {
        String games = SCHOLARS_MATE + "1. f3 e5 2. g4 Qh4# 0-1\n" + BROKEN + "[Event \"last\"] 1. d4 d5 2. c4 *\n";
        String whole = annotate(games);
        int searches = Integer.MAX_VALUE - searchesLeft;
        Files.delete(output);
        searchesLeft = searches - 2;
        assertThatThrownBy(() -> run(input, output, false)).isInstanceOf(CancellationException.class);
        Path journal = output.resolveSibling("out.pgn.resume");
        Files.writeString(journal, "{\"input\":\"torn", StandardOpenOption.APPEND);
        searchesLeft = searches / 3;
        run(input, output, true);
        assertThat(flowing(output)).isEqualTo(whole);
        assertThat(output.getParent().toFile().list()).containsExactlyInAnyOrder("in.pgn", "out.pgn");
    }

    @Test
    void aMissedMateIsABlunderAndAQuietOpeningMoveIsNone() throws IOException {
        assertThat(annotate("[FEN \"6k1/5ppp/8/8/8/8/Q4PPP/R5K1 w - - 0 1\"] 1. Qxf7+ Kxf7 *"))
                .contains("Qxf7+ $4", "misses mate in 1")
                .doesNotContain("WhiteAccuracy \"100");
        assertThat(annotate("1. d4 Nf6 2. Nf3 c5 3. c3 *")).doesNotContain("$");
    }

    @Test
    void replacesLichesssVerdictSoThatMarksAndWordsAgree() throws IOException {
        assertThat(
                        annotate(
                                "[Annotator \"lichess.org\"] 1. f3 e5 2. g4?! {Inaccuracy. Nc3 was best.} {[%clk 0:01:00]} Qh4# 0-1"))
                .containsPattern("g4 \\$4 \\{ \\[%eval #-1] \\[%clk 0:01:00] Kancil: blunder[^{}]*} \\(")
                .contains("lichess.org, Kancil")
                .doesNotContain("Inaccuracy");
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
                "1. e4~%note~*|a line that starts with % (line 2)",
                "[Result \"+/-\"]~1. e4 *|the result '+/-' (line 1)",
                "[Result \"1-0\"]~1. e4 0-1|the result '0-1' (line 2)",
                "1. e4 (1. d4 1-0) *|the result '1-0' (line 1)",
                "[Event \"A\"]~[Site \"B\"]~[Site \"C\"]~1. e4 *|one of two Site tags (line 3)",
            })
    void leavesAGameAloneRatherThanLoseTextInPlace(String lines, String lost) throws IOException {
        String pgn = lines.replace('~', '\n');
        assertThat(annotate(pgn)).contains("[%eval");

        Files.writeString(input, pgn + "\n\n[Event \"next\"]\n" + SCHOLARS_MATE);
        run(input, input, false);
        assertThat(said).anyMatch(line -> line.endsWith("would lose " + lost));
        assertThat(input).content().startsWith(pgn).contains("Kancil: blunder");
    }

    @Test
    void leavesTheOldOutputUnlessItFinishes() throws IOException {
        Files.writeString(output, "old");

        assertThatThrownBy(() -> annotate(BROKEN)).hasMessageContaining("holds no game");
        searchesLeft = 0;
        assertThatThrownBy(() -> annotate(SCHOLARS_MATE)).isInstanceOf(CancellationException.class);

        assertThat(output).hasContent("old");
    }

    @Test
    void aRunWithoutResumeSetsTheEarlierOnesGamesAside() throws IOException {
        Path journal = Files.writeString(output.resolveSibling("out.pgn.resume"), "kancil annotation 1 \"\"\n{}\n");
        Path aside = output.resolveSibling("out.pgn.resume.old");
        String earlier = Files.readString(journal);
        searchesLeft = 0;
        assertThatThrownBy(() -> annotate(SCHOLARS_MATE)).isInstanceOf(CancellationException.class);
        assertThat(aside).hasContent(earlier);

        searchesLeft = Integer.MAX_VALUE;
        annotate(SCHOLARS_MATE);
        assertThat(aside).doesNotExist();
    }

    private String annotate(String pgn) throws IOException {
        Files.writeString(input, pgn, ISO_8859_1);
        run(input, output, false);
        return flowing(output);
    }

    private void run(Path from, Path to, boolean resumes) throws IOException {
        AnnotationJob.Plan plan = new AnnotationJob.Plan(
                List.of(InputFile.of(from)),
                Dialect.STANDARD,
                OutputFile.of(to),
                Optional.empty(),
                Optional.empty(),
                resumes,
                "");
        Analyst analyst = new Analyst(engine, Limits.NONE.withDepth(5), () -> {
            meanwhile.run();
            return searchesLeft-- <= 0;
        });
        new AnnotationJob(plan, List.of(analyst), said::add, said::add).run();
    }

    private static String flowing(Path file) throws IOException {
        return Files.readString(file, ISO_8859_1).replaceAll("\\s+", " ");
    }

    private static double accuracy(PgnGame game, String side) {
        return Double.parseDouble(game.tag(side + "Accuracy").orElseThrow());
    }
}
