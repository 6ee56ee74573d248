package kancil.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What the acceptance tests need from outside. Whatever is missing fails the test. */
public final class Acceptance {
    private static final int PATIENCE_MINUTES = 5;

    /** How a program ended, and what it printed. */
    public record Finished(int exitCode, String out, String err) {}

    private Acceptance() {}

    /** Returns a file or folder of the reference data. */
    public static Path data(String name) {
        Path path = Path.of(property("kancil.data")).resolve(name).toAbsolutePath();
        assertThat(path).exists();
        return path;
    }

    public static Path jar() {
        return Path.of(property("kancil.jar"));
    }

    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** Returns a Python that has python-chess. */
    public static String python() {
        return System.getProperty("kancil.python", "python3");
    }

    public static String property(String name) {
        String value = System.getProperty(name);
        assertThat(value).as("the property -D%s", name).isNotBlank();
        return value;
    }

    /** Returns the command that starts the built jar with these arguments. */
    public static List<String> kancil(Object... arguments) {
        List<String> command = new ArrayList<>(List.of(java(), "-jar", jar().toString()));
        for (Object argument : arguments) {
            command.add(argument.toString());
        }
        return command;
    }

    public static Finished run(List<String> command, String input) throws IOException, InterruptedException {
        return run(new ProcessBuilder(command), input);
    }

    /** Runs a program to its end. */
    public static Finished run(ProcessBuilder program, String input) throws IOException, InterruptedException {
        Path in = Files.writeString(Files.createTempFile("kancil", ".in"), input);
        Path out = Files.createTempFile("kancil", ".out");
        Path err = Files.createTempFile("kancil", ".err");
        Process process = program.redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
                    .as("%s ends", program.command())
                    .isTrue();
            return new Finished(process.exitValue(), text(out), text(err));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            for (Path file : List.of(in, out, err)) {
                Files.delete(file);
            }
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
