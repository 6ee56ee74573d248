package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.StartPositions;
import kancil.notation.Fen;
import kancil.notation.San;
import kancil.notation.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnTest {
    private static final String CLEAN = "[Event \"A\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 1-0\n\n";
    private static final String ANNOTATED = """
            [Event "Club \\"A\\""]
            [Site "?"]
            [Date "????.??.??"]
            [Round "?"]
            [White "?"]
            [Black "?"]
            [Result "0-1"]
            [Annotator "B"]
            [ECO "C20"]

            { Before } 1. e4 $1 $14 { one } { two } ( { rather } 1. d4 d5 ( 1... Nf6 2. c4
            ) 2. c4 ) ( 1. c4 ) 1... e5 2. -- Nc6 { [%clk 0:01:00] } 0-1

            """;

    private final List<String> problems = new ArrayList<>();

    @Test
    void exportFormatIsWrittenBackUnchanged() throws IOException {
        assertThat(PgnWriter.format(only(ANNOTATED))).isEqualTo(ANNOTATED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF[Event \"A\"]\r\n[Result \"1-0\"]\r\n\r\n1. e4 e5 2. Nf3 1-0\r\n",
                "[Event \"A\"]\r[Result \"1-0\"]\r\r1. e4 e5 2. Nf3 1-0\r\u001a",
                "[Event \"A\"]\n\n[Result \"1-0\"]\ne2e4 e7e5 g1f3",
                "[Event \"A\"] [Result \"1-0\"] 1.e4 1...e5 2.Nf3 1-0",
                "  [ Event  \"A\" ]\n%escape\n1 e4, e5\n2\u00a0Ng1-f3 1\u20130",
                "[Event \"A\"]\n[result \"*\"]\n1. e4\n1. ... e5 2. Nf3 {} () 1:0",
            })
    void looseFilesReadLikeACleanOne(String pgn) throws IOException {
        assertThat(PgnWriter.format(only(pgn))).isEqualTo(PgnWriter.format(only(CLEAN)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1. e4!? e5?? +- 2. Nf3 \u00b1|1. e4 $5 e5 $4 $18 2. Nf3 $16 *",
                "1. e4 a6 2. e5 d5 3. exd6 e.p. Z0|1. e4 a6 2. e5 d5 3. exd6 -- *",
                "1. e4 ($142 1. d4 *) ({alone}) \u00bd-\u00bd {agreed}|1. e4 ( 1. d4 $142 ) { alone } { agreed } 1/2-1/2",
                "1. e4 ; a } b|1. e4 { a ) b } *",
            })
    void moveTextIsWrittenInStandardForm(String loose, String standard) throws IOException {
        assertThat(PgnWriter.format(only(loose))).endsWith("\n\n" + standard + "\n\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"the \"Big\" one", "a [b] c", "the [\"A\"] group", "C:\\games\\", "\u00c5 \u2026"})
    void tagValuesMayHoldQuotesAndBrackets(String value) throws IOException {
        PgnGame game = only("[Event \"" + value + "\"]\n[Site \"B\"]\n*");
        assertThat(game.tag("Event")).contains(value);
        assertThat(only(PgnWriter.format(game)).tag("Event")).contains(value);
    }

    @Test
    void gamesNeedNeitherResultsNorMovesNorTags() throws IOException {
        String pgn = "[Event \"A\"]\n[Event \"B\"]\n1. e4\n[Event \"C\"] 1. d4 * 1. c4 c5\n1. f4 d5 2. b3\n{end}";
        assertThat(read(pgn.getBytes(UTF_8)))
                .extracting(game -> game.mainLine().moves().size())
                .containsExactly(0, 1, 1, 2, 3);
        assertThat(problems).isEmpty();
    }

    @Test
    void gamesMayShareALine() throws IOException {
        String pgn = "[Event \"a\"] [Result \"1-0\"] 1. e4 e5 1-0 [Event \"b\"] [Result \"0-1\"] 1. d4 0-1 ";
        assertThat(read(pgn.repeat(1000).getBytes(UTF_8)))
                .hasSize(2000)
                .allMatch(
                        game -> game.mainLine().moves().size() == (game.result().equals("1-0") ? 2 : 1));
        assertThat(problems).isEmpty();
    }

    @Test
    void aValueWithBareQuotesMayBeLong() throws IOException {
        String value = "a \"b\" [c] ".repeat(20_000);
        assertThat(only("[Event \"" + value + "\"]\n*").tag("Event")).contains(value);
    }

    @Test
    void aLostBraceEndsAtTheNextGamesFirstTag() throws IOException {
        String pgn = "[White \"A\"]\n\n1. e4 { open 1-0\n\n[White \"B\"]\n\n1. d4 { shut\n\n[really] } d5 *";
        assertThat(read(pgn.getBytes(UTF_8)))
                .extracting(game -> game.tag("White").orElseThrow())
                .containsExactly("B");
        assertThat(problems).containsExactly("a.pgn:3: a comment is never closed");
    }

    static Stream<Arguments> brokenGames() {
        return Stream.of(
                arguments("1. e4 e4 2. d4 { [Event } *", "e4 is not a legal move"),
                arguments("1. Nf3 a6 2. d4 a5 3. Nd2 *", "Nd2 is ambiguous"),
                arguments("1. \u265ff9 *", "'\u265ff9' is not a move"),
                arguments("1. e4 { open *", "a comment is never closed"),
                arguments("1. e4 ( 1. d4 *", "a variation is never closed"),
                arguments("1. e4 ) *", "closes no variation"),
                arguments("( 1. e4 ) *", "before any move"),
                arguments("1. e4 $256 *", "not a glyph"),
                arguments("[Site \"open\n[Round \"1\"]\n1. e4 *", "expected a tag"),
                arguments("[FEN \"8/8/8/8/8/8/8/8 w - -\"]\n\n1. e4 *", "king"),
                arguments("[Variant \"Atomic\"]\n1. e4 *", "neither chess nor Chess960"),
                arguments("1. e4 " + "( 1. d4 ".repeat(TreeBuilder.MAX_NESTING + 1), "nest at most"),
                arguments("-- ".repeat(TreeBuilder.MAX_MOVES + 1), "at most 100000 moves"),
                arguments("{}".repeat(GameParser.MAX_COMMENTS + 1), "at most 200000 comments"),
                arguments("{" + ("x".repeat(999) + "\n").repeat(1001) + "} *", "a comment has at most"),
                arguments("x".repeat(1_000_001), "a line has at most"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("brokenGames")
    void aBrokenGameIsReportedAndTheOthersAreUsed(String broken, String cause) throws IOException {
        List<PgnGame> games = read((CLEAN + "[Event \"B\"]\n" + broken + "\n\n" + CLEAN).getBytes(UTF_8));
        assertThat(games).extracting(game -> game.tag("Event").orElseThrow()).containsExactly("A", "A");
        assertThat(problems).singleElement().asString().startsWith("a.pgn:7: ").contains(cause);
    }

    @Test
    void theDeepestNestingIsReadAndWritten() throws IOException {
        int depth = TreeBuilder.MAX_NESTING;
        PgnGame game = only("1. e4 " + "( 1. d4 ".repeat(depth) + ")".repeat(depth));
        assertThat(only(PgnWriter.format(game)).mainLine()).isEqualTo(game.mainLine());
    }

    @Test
    void copiedTextKeepsItsBytesAndTypedTextIsUtf8() throws IOException {
        PgnGame game = read("[White \"Andr\u00e9\u0085\"]\n1. e4 {tr\u00e8s\u00a0bien} *".getBytes(ISO_8859_1))
                .get(0);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PgnWriter.write(game.withTag("Black", "Ren\u00e9"), out);
        assertThat(out.toString(ISO_8859_1)).contains("\"Andr\u00e9\u0085\"", "{ tr\u00e8s\u00a0bien }");
        assertThat(out.toString(UTF_8)).contains("[Black \"Ren\u00e9\"]");
    }

    @Test
    void typedTextStaysText() throws IOException {
        String name = "x\\\"] [Result \"1-0\"] [A ";
        PgnMove move = PgnMove.of(San.parse(Board.standard(), "e4"))
                .plusComment("} e5 {\n" + "some %words [Event \"x\"] ".repeat(20));
        PgnGame game = PgnGame.of(Board.standard(), Variant.STANDARD)
                .withTag("White", name + "\n")
                .withMainLine(new PgnLine(List.of(), List.of(move)));
        String pgn = PgnWriter.format(game);
        assertThat(pgn.lines().skip(8)).allMatch(line -> line.length() < 80 && !line.matches("[%\\[].*"));
        assertThat(only(pgn).tag("White")).contains(name + " ");
        assertThat(only(pgn).mainLine().moves()).hasSize(1);
        assertThat(only(pgn).result()).isEqualTo("*");
    }

    @Test
    void aGameThatBlackStartsHasItsSetUpAndEllipsis() {
        Board board = Fen.parse("r3k3/8/8/8/8/8/5PPP/6K1 b q - 0 1");
        board.make(San.parse(board, "Ra1"));
        assertThat(PgnWriter.format(PgnGame.of(board, Variant.STANDARD)))
                .endsWith("[FEN \"r3k3/8/8/8/8/8/5PPP/6K1 b q - 0 1\"]\n[SetUp \"1\"]\n\n1... Ra1# 0-1\n\n");
    }

    @Test
    void chess960KeepsItsCastlingRights() throws IOException {
        Board board = Board.of(StartPositions.chess960(0, 959));
        PgnGame game = only(PgnWriter.format(PgnGame.of(board, Variant.STANDARD)));
        assertThat(game.variant()).isEqualTo(Variant.CHESS960);
        assertThat(game.startingBoard().key()).isEqualTo(board.key());
    }

    @Test
    void gamesAreAppendedAndFoundByNumber(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.pgn"), "My games\n[Event \"B\"]\n1. e5 *");
        PgnWriter.append(only(CLEAN), file);
        PgnWriter.append(only(ANNOTATED), file);
        assertThat(file).content().contains("1. e5 *\n\n[Event").endsWith("1-0\n\n" + ANNOTATED);
        assertThat(PgnReader.readGame(file, 2).result()).isEqualTo("1-0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PgnReader.readGame(file, 1))
                .withMessage(file + ":3: e5 is not a legal move");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PgnReader.readGame(file, 4))
                .withMessageContaining("holds 3 games");
    }

    @Test
    void whateverSurvivesDamageIsWrittenSoThatItReadsBackTheSame() throws IOException {
        Random random = new Random(1);
        byte[] marks = "[]{}()\"\\;%$*.-10 \n\u00e9".getBytes(UTF_8);
        int survivors = 0;
        for (int trial = 0; trial < 1000; trial++) {
            byte[] damaged = ANNOTATED.getBytes(UTF_8);
            for (int hit = 0; hit < 2; hit++) {
                damaged[random.nextInt(damaged.length)] = marks[random.nextInt(marks.length)];
            }
            for (PgnGame game : read(damaged)) {
                String written = PgnWriter.format(game);
                assertThat(read(written.getBytes(UTF_8))).map(PgnGame::result).containsExactly(game.result());
                assertThat(read(written.getBytes(UTF_8)).get(0).finalBoard().key())
                        .isEqualTo(game.finalBoard().key());
                survivors++;
            }
        }
        assertThat(survivors).isGreaterThan(100);
    }

    private PgnGame only(String pgn) throws IOException {
        List<PgnGame> games = read(pgn.getBytes(UTF_8));
        assertThat(problems).isEmpty();
        assertThat(games).hasSize(1);
        return games.get(0);
    }

    private List<PgnGame> read(byte[] pgn) throws IOException {
        List<PgnGame> games = new ArrayList<>();
        try (PgnReader reader = new PgnReader(new ByteArrayInputStream(pgn), "a.pgn", problems::add)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                games.add(game);
            }
        }
        return games;
    }
}
