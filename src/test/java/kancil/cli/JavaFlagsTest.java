package kancil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a process of its own can show. */
class JavaFlagsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"-u, go depth 1;isready;go depth 1", "-x, sd 1;go;?;go", "-q, book off;depth 1;go;go", "bench 1, ''"})
    void saysOnceThatTheKernelIsScalar(String arguments, String input) throws IOException {
        assertThat(run("-Dkancil.vector=false", arguments, input).out()).containsOnlyOnce("scalar kernel");
    }

    @Test
    void aJobThatRunsOutOfMemoryNamesTheRemedy() throws IOException {
        Run run = run("-Xmx16m", "bench 1 --option Evaluation=Classical", "");
        assertThat(run.out()).contains("kancil: out of memory", "-Xmx").doesNotContain("\tat ");
        assertThat(run.exitCode()).isEqualTo(KancilCommand.FAILED);
    }

    /** Semicolons end the lines of {@code input}. Errors are part of the output. */
    private Run run(String javaFlag, String arguments, String input) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, javaFlag, "-cp", System.getProperty("java.class.path"), Launcher.class.getName()));
        command.addAll(List.of(arguments.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("XDG_DATA_HOME", folder.toString());
        Process process = builder.start();
        try (Writer in = process.outputWriter(UTF_8)) {
            in.write(input.replace(';', '\n'));
        }
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.onExit().join().exitValue(), out, "");
    }
}
