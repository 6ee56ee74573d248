package kancil.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kancil.io.InputFile;
import kancil.io.OutputFile;
import kancil.notation.Dialect;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged file in any compressed form and encoding gives games and messages, or is refused by name. */
class CompressedFuzzTest {
    private static final String GAMES = """
            [White "R\u00e9ti"]
            [Result "0-0"]

            1) \u2658f3 d5 (1... Kd7 2. e8(Q)) {a} 2. c4??\u00b1\u2192 d\u00d7c4 3. <> Ke6 0-0

            [Variant "wild/2"]
            [FEN "k7/4P3/8/8/8/8/8/K7 w - - 0 1;"]

            1. e8(D) D 1 - 0
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"pgn", "gz", "zst", "xz", "bz2", "zip"})
    void games(String form) throws Exception {
        Path file = folder.resolve("fuzzed." + form);
        Fuzzer.run(form, form.equals("xz") ? 10 : 100, random -> {
            String encoding = Fuzzer.pick(List.of("UTF-8", "UTF-16", "windows-1252"), random);
            byte[] text = GAMES.getBytes(encoding);
            boolean damagesText = random.nextBoolean();
            OutputFile.of(file).write("pgn", out -> out.write(damagesText ? Fuzzer.mutated(text, random) : text));
            if (!damagesText) {
                Files.write(file, Fuzzer.mutated(Files.readAllBytes(file), random));
            }
            Dialect dialect = Dialect.STANDARD.withLanguage(Fuzzer.pick(List.of("en", "de", "ru"), random));
            readAll(file, random.nextBoolean() ? dialect : dialect.withEncoding(encoding));
        });
    }

    @Test
    void theLimitOnALineHoldsAfterDecompression() throws IOException {
        Path bomb = folder.resolve("fuzzed.zst");
        OutputFile.of(bomb)
                .write(
                        "pgn",
                        out -> out.write(("{" + "a".repeat(20_000_000) + "}\n[Event \"a\"] 1. e4 *").getBytes(UTF_8)));
        List<String> problems = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(bomb, problems::add)) {
            assertThat(reader.next().mainLine().moves()).hasSize(1);
        }
        assertThat(problems).singleElement().asString().contains("a line has at most");
    }

    private static void readAll(Path file, Dialect dialect) {
        try (PgnReader reader = PgnReader.open(
                InputFile.of(file), dialect, problem -> assertThat(problem).contains("fuzzed"))) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                assertThat(PgnWriter.format(game)).endsWith(game.result() + "\n\n");
            }
        } catch (IOException refusal) {
            assertThat(refusal).hasMessageContaining("fuzzed");
        }
    }
}
