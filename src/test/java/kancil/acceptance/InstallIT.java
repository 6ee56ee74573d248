package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kancil.support.Acceptance;
import kancil.support.Acceptance.Finished;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each way to install Kancil, from a read-only folder with spaces in its path. */
class InstallIT {
    private Path folder;

    @BeforeEach
    void makeFolder(@TempDir Path parent) throws Exception {
        folder = Files.createDirectory(parent.resolve("Chess Engines (read only)"));
    }

    @Test
    void theJar() throws Exception {
        assertPlays(new ProcessBuilder(
                Acceptance.java(), "-jar", install("kancil.jar").toString()));
    }

    @Test
    void theLauncher() throws Exception {
        assertPlays(new ProcessBuilder(install("kancil").toString()));
    }

    @Test
    void withoutALocaleTheLauncherWorksAndTheJarNamesTheCause() throws Exception {
        String script = """
                unset LANG LC_ALL LC_CTYPE
                books=$(printf 'Schachb\\303\\274cher')
                mkdir "$books" && cp "$1" "$books" && echo '8/8/8/8/8/8/8/K6k w - - ;D1 3' > "$books/s.epd"
                "$books/kancil" perft --suite "$books/s.epd" >/dev/null; echo "launcher $?"
                "$2" -jar "$3" perft --suite "$books/s.epd"
                rm -r "$books"
                """;
        String launcher = Acceptance.jar().resolveSibling("kancil").toString();
        ProcessBuilder shell = new ProcessBuilder(
                "sh",
                "-c",
                script,
                "sh",
                launcher,
                Acceptance.java(),
                Acceptance.jar().toString());

        Finished finished = Acceptance.run(shell.directory(folder.toFile()), "");

        assertThat(finished.out()).isEqualTo("launcher 0\n");
        assertThat(finished.err()).contains("locale");
    }

    @Test
    void theBundleNeedsNoJava() throws Exception {
        ProcessBuilder program = new ProcessBuilder(
                install("bundle").resolve("kancil/bin/kancil").toString());
        program.environment().clear();
        program.environment().put("PATH", folder.toString());
        assertPlays(program);
    }

    @Test
    void thePluginFileStartsTheLauncherInXBoardsProtocol() throws Exception {
        install("kancil");
        ProcessBuilder program = new ProcessBuilder(
                "sh", "-c", Files.readAllLines(install("kancil.eng")).get(1));
        program.environment().merge("PATH", folder.toString(), (path, more) -> more + ":" + path);
        assertThat(Acceptance.run(program, "sd 2\ngo\n").out()).containsPattern("(?m)^move [a-h][12]");
    }

    private Path install(String built) throws Exception {
        String source = Acceptance.jar().resolveSibling(built).toString();
        assertThat(Acceptance.run(List.of("cp", "-R", source, folder.toString()), "")
                        .exitCode())
                .isZero();
        return folder.resolve(built);
    }

    private void assertPlays(ProcessBuilder program) throws Exception {
        List<Path> before = files();
        assertThat(folder.toFile().setReadOnly()).isTrue();
        Finished finished = Acceptance.run(program.directory(folder.toFile()), "uci\ngo depth 5\nisready\n");
        assertThat(folder.toFile().setWritable(true)).isTrue();

        assertThat(finished.out()).startsWith("Kancil 1").contains("\nbestmove ", "vector kernel");
        assertThat(finished.err()).isEmpty();
        assertThat(files()).isEqualTo(before);
    }

    private List<Path> files() throws Exception {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.sorted().toList();
        }
    }
}
