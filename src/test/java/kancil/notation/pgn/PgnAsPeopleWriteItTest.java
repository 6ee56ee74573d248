package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PgnAsPeopleWriteItTest {
    private final List<String> problems = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1. \u2658f3 \u265ff5 2. e4 f\u00d7e4 * | 1. Nf3 f5 2. e4 fxe4 *",
                "1) e4 e5 2) Nf3 1 - 0 | 1. e4 e5 2. Nf3 1-0",
                "1. e4 \u00bd - \u00bd | 1. e4 1/2-1/2",
                "1. E2-E4 E5 2. Pd4 * | 1. e4 e5 2. d4 *",
                "1. e4??\u00b1\u2192 e5\u2047 2. d4 D d5 * | 1. e4 $4 $16 $40 e5 $4 2. d4 $201 d5 *",
                "1. e4 <> 2. d4 * | 1. e4 -- 2. d4 *",
                "[FEN \"k7/4P3/8/8/8/8/8/K7 w - - 0 1;\"] 1. e8(Q)+ (1. e8(N)) * | 1. e8=Q+ ( 1. e8=N ) *",
                "[Variant \"wild/2\"] [FEN \"rk6/8/8/8/8/8/8/RK6 w - - 0 1\"] 1. Rxa8+ * | 1. Rxa8+ *",
                "1. e4 e5 2. Nf3 Nc6 3. Bb5 {a} (3. Bc4) {b} a6 * | 1. e4 e5 2. Nf3 Nc6 3. Bb5 { a } ( 3. Bc4 ) { b } 3... a6 *",
                "[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 0-0 | 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 *",
                "[Result \"0-0\"] 0-0 | *",
                "[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0 0-0 {x} 0-0 | 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O { x } *",
            })
    void isReadWithoutAWord(String written, String meant) throws IOException {
        assertThat(moves(written, Dialect.STANDARD)).isEqualTo(meant);
        assertThat(problems).isEmpty();
    }

    @Test
    void aDoubleForfeitKeepsItsTag() throws IOException {
        assertThat(PgnWriter.format(read("[Result \"0-0\"] 0-0".getBytes(UTF_8), Dialect.STANDARD)))
                .contains("[Result \"0-0\"]");
    }

    @ParameterizedTest
    @CsvSource({
        "es, 1. d4 d5 2. Cc3, 2. Nc3",
        "fr, 1. e4 e5 2. Fc4, 2. Bc4",
        "it, 1. e4 e5 2. Ac4 Re7, 2. Bc4 Ke7",
        "pt, 1. e4 e5 2. Bc4 Cf6, 2. Bc4 Nf6",
        "de, 1. d4 e5 2. Dd2 Lb4, 2. Qd2 Bb4",
        "de, 1. d4 e5 2. c3 f6 3. Dd3 a6 4. Dg3 a5 5. Dxe5, 5. Qxe5+",
        "nl, 1. Pf3, 1. Nf3",
        "ru, 1. e4 e5 2. \u041a\u0440e2 \u041af6, 2. Ke2 Nf6"
    })
    void otherPieceLettersAreNeverGuessed(String language, String written, String ending) throws IOException {
        assertThat(read((written + " *").getBytes(UTF_8), Dialect.STANDARD)).isNull();
        assertThat(problems).singleElement().asString().contains("--language", language);
        assertThat(moves(written + " *", Dialect.STANDARD.withLanguage(language)))
                .endsWith(ending + " *");
    }

    @ParameterizedTest
    @CsvSource({
        "1. e4 e5 2. Nf3 Ke5 3. Ke4 1-0, 1. e4 e5 2. Nf3 1-0",
        "1. e4 e6 2. d4 (2... Kxd7 3. a3 (3. a4)) d5 *, 1. e4 e6 2. d4 d5 *",
        "1. e4 (1. d4 d5 2. Qxd5) e5 *, 1. e4 ( 1. d4 d5 ) 1... e5 *"
    })
    void theLegalMovesLoadWithANotice(String written, String legal) throws IOException {
        assertThat(moves(written, Dialect.STANDARD)).isEqualTo(legal);
        assertThat(problems).singleElement().asString().contains("not a legal move", "read without");
    }

    @Test
    void anIllegalKingMoveInTheMiddleSpoilsTheGame() throws IOException {
        assertThat(read("1. e4 e5 2. Ke3 Nc6 3. d4 *".getBytes(UTF_8), Dialect.STANDARD))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, M\u00fcller, \u00b1 \u00bd-\u00bd",
        "windows-1251, \u0422\u0430\u043b\u044c, \u00b1 1/2-1/2"
    })
    void anotherEncodingIsNamedAndKeepsItsBytes(String encoding, String name, String ending) throws IOException {
        byte[] bytes = ("[White \"" + name + "\"] 1. e4 {" + name + "} " + ending).getBytes(encoding);
        assertThat(read(bytes, Dialect.STANDARD)).isNull();
        assertThat(problems).singleElement().asString().contains("--encoding");
        PgnGame game = read(bytes, Dialect.STANDARD.withEncoding(encoding));
        assertThat(game.tag("White")).contains(name);
        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        PgnWriter.write(game, copy);
        assertThat(copy.toString(encoding)).isEqualTo(PgnWriter.format(game)).contains("$16 { " + name + " } 1/2-1/2");
        copy.reset();
        PgnWriter.write(game.withTag("Black", "\u4e01"), copy);
        assertThat(copy.toString(UTF_8)).contains(name, "\u4e01");
    }

    @Test
    void theNamesOfTagsCountTowardTheSizeOfAGame() throws IOException {
        String tags = IntStream.range(0, 12)
                .mapToObj(number -> "[" + "a".repeat(900_000) + number + " \"\"]\n")
                .collect(Collectors.joining());
        assertThat(read(tags.getBytes(UTF_8), Dialect.STANDARD)).isNull();
        assertThat(problems).singleElement().asString().contains("a game has at most");
    }

    private String moves(String pgn, Dialect dialect) throws IOException {
        PgnGame game = read(pgn.getBytes(UTF_8), dialect);
        assertThat(game).as("%s", problems).isNotNull();
        return PgnWriter.format(game).split("\n\n", -1)[1].replace('\n', ' ');
    }

    private PgnGame read(byte[] bytes, Dialect dialect) throws IOException {
        try (PgnReader reader =
                PgnReader.open(InputFile.of(new ByteArrayInputStream(bytes), "in"), dialect, problems::add)) {
            return reader.next();
        }
    }
}
