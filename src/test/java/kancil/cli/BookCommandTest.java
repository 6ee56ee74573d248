package kancil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookCommandTest {
    private static final String AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -";

    private Path games;
    private Path book;
    private StringWriter out;
    private StringWriter err;

    @BeforeEach
    void writeGames(@TempDir Path folder) throws IOException {
        games = Files.writeString(folder.resolve("games.pgn"), "1. e4 e5 1-0\n1. e4 e4 *\n1. e4 c5 *\n1. d4 *\n");
        book = folder.resolve("book.bin");
    }

    @Test
    void aBookIsBuiltFromTheSoundGamesAndShown() {
        assertThat(run("build", games, "-o", book)).isZero();
        assertThat(out.toString().lines()).containsExactly(book + ": 3 moves; 3 games read, 1 skipped");
        assertThat(err.toString().lines()).containsExactly(games + ":2: e4 is not a legal move");
        assertThat(run("show", book)).isZero();
        assertThat(out.toString().lines()).containsExactly("e4          3  75.0%", "d4          1  25.0%");
        run("show", book, "--fen", AFTER_E4);
        assertThat(out.toString().lines()).containsExactly("c5          1 100.0%");
    }

    @Test
    void optionsLimitAndMerge() {
        run("build", games, games, "-o", book, "--max-ply", 1, "--min-games", 3);
        assertThat(out.toString()).contains("8 games read, 0 skipped");
        run("show", book, "--fen", AFTER_E4);
        assertThat(out.toString()).contains("no move");
        run("build", games, "-o", book, "--merge");
        run("show", book);
        assertThat(out.toString().lines()).containsExactly("e4         11  91.7%", "d4          1   8.3%");
    }

    @Test
    void byDefaultAGameIsCheckedPastThePliesThatTheBookTakes() throws IOException {
        Files.writeString(games, "1. e4 *\n" + "Nf3 Nf6 Ng1 Ng8 ".repeat(20) + "e5 *");
        run("build", games, "-o", book);
        assertThat(err.toString().lines()).containsExactly(games + ":2: e5 is not a legal move");
    }

    @Test
    void aFailedBuildLeavesTheOldFile() throws IOException {
        Files.writeString(book, "old");
        assertThat(run("build", games, "missing.pgn", "-o", book)).isEqualTo(1);
        assertThat(err.toString()).contains("missing.pgn does not exist");
        assertThat(run("build", games, "-o", book, "--min-games", 9)).isEqualTo(1);
        assertThat(err.toString()).contains("no book was written");
        assertThat(run("build", book, "-o", book)).isEqualTo(2);
        assertThat(book).hasContent("old");
    }

    @Test
    void showRefusesWhatIsNoBookAndDefaultsToOurOwn() {
        assertThat(run("show", games)).isEqualTo(1);
        assertThat(err.toString()).contains("is not a Polyglot book");
        assertThat(run("show")).isZero();
        assertThat(out.toString()).contains("e4", "d4", "c4", "Nf3");
        assertThat(run()).isEqualTo(2);
    }

    private int run(Object... arguments) {
        out = new StringWriter();
        err = new StringWriter();
        String[] line = Stream.concat(Stream.of("book"), Stream.of(arguments).map(Object::toString))
                .toArray(String[]::new);
        return Run.of((Object[]) line).into(out, err);
    }
}
