package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import kancil.support.Acceptance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's Java examples. */
class LibraryIT {
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
    private static final Pattern PRINTED = Pattern.compile("; // (.*)");

    static Stream<String> examples() throws IOException {
        return JAVA_BLOCK
                .matcher(Files.readString(Path.of("docs/library.md")))
                .results()
                .map(block -> block.group(1));
    }

    @ParameterizedTest(name = "example {index}")
    @MethodSource("examples")
    void printsWhatItsCommentsSay(String example, @TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("Example.java"), example);
        ProcessBuilder java =
                new ProcessBuilder(Acceptance.java(), "-cp", Acceptance.jar().toString(), source.toString());

        Acceptance.Finished finished = Acceptance.run(java.directory(folder.toFile()), "");

        assertThat(finished.out().lines())
                .as(finished.err())
                .isNotEmpty()
                .containsExactlyElementsOf(PRINTED.matcher(example)
                        .results()
                        .map(comment -> comment.group(1))
                        .toList());
    }

    @Test
    void thePlainJarNamesItsModuleAndBundlesNoLibrary() throws IOException {
        try (JarFile plain =
                new JarFile(Acceptance.jar().resolveSibling("kancil-1.0.jar").toFile())) {
            assertThat(plain.getManifest().getMainAttributes().getValue("Automatic-Module-Name"))
                    .isEqualTo("kancil");
            assertThat(plain.stream().map(ZipEntry::getName)).allMatch(name -> name.matches("(kancil|META-INF)/.*"));
        }
    }
}
