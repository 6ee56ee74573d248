package kancil.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kancil.io.OutputFile;
import kancil.notation.Fen;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The one way in and the one way out, through the commands. */
class FilesInAndOutTest {
    private static final String GAME = "[White \"R\u00e9ti\"]\n\n1. Nf3 d5 (1... c5 2. c4) 2. g3 1-0\n\n";
    private static final String MATE = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"gz", "zst", "xz", "bz2", "zip"})
    void everyReaderTakesACompressedFile(String form) throws IOException {
        assertThat(Run.of("book", "build", packed("a.pgn." + form, GAME), "-o", folder.resolve("b.bin"))
                        .out())
                .contains("1 games read");
        assertThat(Run.of("solve", packed("a.epd." + form, MATE + " bm Ra8#;"), "--depth", 2)
                        .out())
                .contains("solved 1 of 1");
        assertThat(Run.of("perft", "--suite", packed("b.epd." + form, "My suite, 2nd ed.\n" + MATE + " ;D1 15"))
                        .out())
                .contains("1 right");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "zst", "xz", "bz2", "zip"})
    void aCutDownloadGivesItsWholeGamesAndAMessage(String form) throws IOException {
        Random random = new Random(1);
        String games = Stream.generate(() -> "[Site \"" + new BigInteger(4000, random).toString(36) + "\"]\n" + GAME)
                .limit(2500)
                .collect(Collectors.joining());
        Path file = packed("a.pgn." + form, games);
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length * 3 / 4));
        Run run = Run.of("book", "build", file, "-o", folder.resolve("b.bin"));
        assertThat(run.out()).containsPattern("; 1\\d\\d\\d games read");
        assertThat(run.err()).containsOnlyOnce("is cut short");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM"})
    void notepadsUnicodeIsReadAndNeverAppendedTo(String encoding) throws IOException {
        Path file = Files.write(folder.resolve("a.pgn"), GAME.getBytes(encoding));
        PgnGame game = PgnReader.readGame(file, 1);
        assertThat(game.tag("White")).contains("R\u00e9ti");
        assertThatThrownBy(() -> PgnWriter.append(game, file)).hasMessageContaining("UTF-16");
        assertThat(file).hasBinaryContent(GAME.getBytes(encoding));
    }

    @Test
    void aZipOfSeveralFilesIsNeverRewritten() throws IOException {
        Path file = folder.resolve("week.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String name : List.of("a.pgn", "notes.txt")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(GAME.getBytes(UTF_8));
            }
        }
        byte[] before = Files.readAllBytes(file);
        assertThat(Run.of("annotate", file, "-o", file, "--depth", 1).err()).contains("holds several files");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void anAnnotatedFileHasOneLanguageAndOneEncoding() throws IOException {
        Path latin = Files.writeString(folder.resolve("a.pgn"), "[White \"M\u00fcller\"]\n\n1. Sf3 *\n", ISO_8859_1);
        Path wide = Files.writeString(
                folder.resolve("b.pgn"), "[White \"R\u00e9ti\"]\n\n1. Sc3 *\n", StandardCharsets.UTF_16);
        Path out = folder.resolve("out.pgn");
        Run.of(
                "annotate",
                latin,
                wide,
                "-o",
                out,
                "--depth",
                1,
                "--language",
                "de",
                "--encoding",
                "latin1",
                "--player",
                "ller");
        assertThat(out).content(ISO_8859_1).contains("M\u00fcller", "Nf3", "R\u00e9ti", "Nc3");
    }

    @Test
    void nothingIsAppendedToAFileOfAnotherKindOrEncoding() throws IOException {
        PgnGame game = PgnReader.readGame(packed("a.pgn", GAME), 1);
        Run.of("book", "build", folder.resolve("a.pgn"), "-o", folder.resolve("b.bin"));
        Path latin = Files.writeString(folder.resolve("latin.pgn"), GAME, ISO_8859_1);
        for (Path file : List.of(folder.resolve("b.bin"), packed("a.epd", MATE + " bm Ra8;"), latin)) {
            assertThatThrownBy(() -> PgnWriter.append(game, file)).hasMessageContaining("nothing was added");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "/dev/stdout"})
    void aDashIsAStandardStream(String output) {
        Run run = Run.piped(GAME, "annotate", "-", "-o", output, "--depth", 2);
        assertThat(run.out()).startsWith("[Event ").endsWith("1-0\n\n").contains("[%eval");
        assertThat(run.err()).contains("White (R\u00e9ti): accuracy", "Player ", "annotated 1 game");
    }

    @Test
    void severalInputsAndThreadsKeepTheOrderAndThePlayerIsChosen() throws IOException {
        Path first = packed("a.pgn", GAME.repeat(3));
        Path second = packed("b.pgn.gz", "[Black \"Tal\"]\n1. f3 e5 2. g4 Ke7 *\n");
        assertThat(Run.of("annotate", first, second, "--depth", 4, "--threads", 3)
                        .out())
                .isEqualTo(Run.of("annotate", first, second, "--depth", 4).out());
        Path json = folder.resolve("moves.json");
        assertThat(Run.of("annotate", first, second, "--depth", 4, "--player", "tal", "--json-file", json)
                        .out())
                .startsWith(GAME)
                .contains("2. g4 {", "Ke7 $4");
        JsonObject last = JsonParser.parseString(Files.readString(json))
                .getAsJsonObject()
                .getAsJsonArray("moves")
                .get(3)
                .getAsJsonObject();
        assertThat(last.get("best").getAsString()).isEqualTo("Qh4#");
        assertThat(last.get("mark").getAsString()).isEqualTo("??");
    }

    @Test
    void sideLinesAreTakenOrCounted() throws IOException {
        Path games = packed("a.pgn", GAME);
        Path book = folder.resolve("b.bin");
        assertThat(Run.of("book", "build", games, "-o", book).err()).contains("1 side line left out; --variations");
        assertThat(Run.of("book", "build", games, "-o", book, "--variations").out())
                .contains(": 4 moves");
    }

    @ParameterizedTest
    @ValueSource(strings = {" - bm Ra8#;", " bm Ra8#; id \"a\"; 00:01 @ C9; \"Loyd, 1858", " bm Ta8#;"})
    void suitesAreReadAsTheyArePublished(String operations) throws IOException {
        String language = operations.contains("Ta8") ? "de" : "en";
        Run run = Run.of("solve", packed("a.epd", MATE + operations), "--depth", 2, "--language", language);
        assertThat(run.out()).contains("solved 1 of 1");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aFailedWriteNamesTheUsersFileAndLeavesNothingBehind() throws IOException {
        Path games = packed("a.pgn", GAME);
        Run full = Run.of("annotate", games, "-o", "/dev/full", "--depth", 1);
        assertThat(full.exitCode()).isOne();
        assertThat(full.err()).contains("/dev/full cannot be written");
        Run closed = Run.of("annotate", games, "-o", "/proc/out.pgn", "--depth", 1);
        assertThat(closed.err()).contains("/proc/out.pgn cannot be written").doesNotContain(".part");
        assertThat(folder.toFile().list()).containsExactly("a.pgn");
    }

    @Test
    void aMarkOfDirectionNeverReachesTheTerminal() throws IOException {
        Run run = Run.of(
                "annotate",
                packed("a.pgn", "[White \"a\u202eb\"] 1. e4 *"),
                "-o",
                folder.resolve("b.pgn"),
                "--depth",
                1);
        assertThat(run.out() + run.err()).contains("a b").doesNotContain("\u202e");
    }

    @Test
    void openingsAreDrawnFromGamesToo() throws IOException {
        Path book = packed("book.pgn", "1. a4 h5 2. a5 h4 3. a6 h3 4. axb7 hxg2 *");
        assertThat(Run.of("genfens", 3, "seed", 1, "book", book).out().lines())
                .hasSize(3)
                .allMatch(line ->
                        Fen.parse(line.replace("info string genfens ", "")).fullmoveNumber() > 5);
    }

    @Test
    void analyzePrintsNumberedLinesOrJson() {
        assertThat(Run.of("analyze", MATE, "--multipv", 2, "--depth", 4).out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith(MATE),
                        line -> assertThat(line).matches("1\\. +#1 +depth 4 +W100% D +0% L +0% +1\\.Ra8#"),
                        line -> assertThat(line).startsWith("2. "));
        List<String> objects = Run.piped(
                        MATE + "\nnonsense\n" + Fen.STANDARD + "\n", "analyze", "-", "--json", "--depth", 3)
                .out()
                .lines()
                .toList();
        assertThat(objects).hasSize(2).last().asString().contains("\"cp\":");
        assertThat(objects.get(0))
                .contains(
                        "\"lines\":[{\"mate\":1,\"wdl\":[1000,0,0],\"depth\":3,\"pv\":[\"a1a8\"],\"san\":[\"Ra8#\"]}]");
    }

    @Test
    void theVersionNamesTheCommitAndTheNetwork() {
        assertThat(Run.of("--version").out()).matches("Kancil \\S+\\Rcommit \\w+\\Rnetwork \\p{XDigit}{8}\\R");
    }

    private Path packed(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        OutputFile.of(file).write(name.split("\\.", -1)[1], out -> out.write(text.getBytes(UTF_8)));
        return file;
    }

    @Test
    void anEmptyFileIsNamed() throws IOException {
        Path file = Files.createFile(folder.resolve("empty.pgn"));
        assertThat(Run.of("annotate", file).err()).contains("no game to annotate in " + file);
    }
}
