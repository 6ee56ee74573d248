package kancil.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.support.Acceptance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that share files, and are killed. */
class NothingLostIT {
    private static final int GAMES = 100;
    private static final Pattern ROUND = Pattern.compile("\\{ (game \\d+ of \\d+) }");

    @TempDir
    Path folder;

    @Test
    void everyGameThatWasConfirmedIsThereOnceAndWhole() throws Exception {
        Path shared = folder.resolve("shared.pgn");
        Random random = new Random(1);
        List<CompletableFuture<Long>> savers = new ArrayList<>();
        ExecutorService threads = Executors.newCachedThreadPool();
        for (int saver = 0; saver < 4; saver++) {
            Process process = startSaver(saver, shared);
            long killedAfter = saver % 2 == 0 ? Long.MAX_VALUE : 20 + random.nextInt(60);
            savers.add(CompletableFuture.supplyAsync(() -> confirmations(process, killedAfter), threads));
        }
        List<Long> confirmed = savers.stream().map(CompletableFuture::join).toList();
        threads.shutdown();

        List<String> inFile = rounds(List.of(shared));
        List<String> inFolder;
        try (Stream<Path> files = Files.list(folder.resolve("kancil"))) {
            inFolder = rounds(files.filter(file -> file.getFileName().toString().startsWith("game."))
                    .toList());
        }
        String opponents = Files.readString(folder.resolve("kancil/opponents.txt"));
        for (int saver = 0; saver < 4; saver++) {
            for (int game = 0; game < confirmed.get(saver); game++) {
                assertThat(inFile).containsOnlyOnce("game " + game + " of " + saver);
                assertThat(inFolder).containsOnlyOnce("game " + game + " of " + saver);
            }
            assertThat(opponents)
                    .containsAnyOf(
                            " " + confirmed.get(saver) + " P" + saver, " " + (confirmed.get(saver) + 1) + " P" + saver);
        }
        assertThat(confirmed.get(0))
                .isEqualTo(GAMES)
                .isEqualTo(confirmed.get(2))
                .isGreaterThan(confirmed.get(1));
    }

    @Test
    void anAnnotationThatIsKilledAndResumedWritesTheSameBytesAsDoesGnuParallel() throws Exception {
        String all = Files.readString(Acceptance.data("lichess/analysed.pgn"));
        Path games = Files.writeString(
                folder.resolve("games.pgn"),
                Stream.of(all.split("(?=\\[Event )")).limit(12).collect(Collectors.joining()));
        Path whole = folder.resolve("whole.pgn");
        Path resumed = folder.resolve("resumed.pgn");
        Acceptance.run(Acceptance.kancil("annotate", games, "-o", whole, "--nodes", 500), "");

        for (int threads = 1; threads <= 2; threads++) {
            List<String> command = Acceptance.kancil(
                    "annotate", games, "-o", resumed, "--nodes", 500, "--threads", threads, "--resume");
            Process run = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            assertThat(run.inputReader().lines().limit(6L * threads).count()).isEqualTo(6L * threads);
            run.destroyForcibly().waitFor();
        }
        assertThat(resumed).doesNotExist();
        Acceptance.run(
                Acceptance.kancil("annotate", games, "-o", resumed, "--nodes", 500, "--threads", 3, "--resume"), "");
        assertThat(resumed).hasSameBinaryContentAs(whole);
        assertThat(folder).isDirectoryNotContaining("glob:**/{.*,*.resume}");

        List<String> parallel = new ArrayList<>(
                List.of("parallel", "-j2", "-q", "--pipe", "--keep-order", "--recstart", "[Event ", "--block", "25k"));
        parallel.addAll(Acceptance.kancil("annotate", "-", "--nodes", 500));
        assertThat(Acceptance.run(parallel, Files.readString(games)).out()).isEqualTo(Files.readString(whole));
    }

    @Test
    void aKilledSaveLeavesTheOldHashFileWhole() throws Exception {
        Path file = folder.resolve("analysis.hash");
        String saving =
                "setoption name Warm Up value false\nsetoption name HashFile value %s\nsetoption name Hash value %d\ngo depth 1\nsetoption name Save Hash\nisready\n";
        Acceptance.run(Acceptance.kancil(), saving.formatted(file, 1));
        byte[] old = Files.readAllBytes(file);

        Process process = new ProcessBuilder(Acceptance.kancil()).start();
        process.outputWriter().append(saving.formatted(file, 512)).flush();
        while (process.isAlive()
                && Stream.of(folder.toFile().listFiles()).noneMatch(draft -> draft.length() > old.length)) {
            Thread.sleep(1);
        }
        process.destroyForcibly().waitFor();

        assertThat(file).hasBinaryContent(old);
        Acceptance.run(Acceptance.kancil(), saving.formatted(file, 1));
        assertThat(folder.toFile().list()).containsExactly("analysis.hash");
    }

    @Test
    void aClosedPipeOrAFullDiskEndsTheJob() throws Exception {
        String kancil = "'" + Acceptance.java() + "' -jar '" + Acceptance.jar() + "'";
        String script =
                "set -o pipefail; %1$s genfens 1000000 | head -1 >/dev/null; echo $?; %1$s perft 1 >/dev/full; echo $?";

        assertThat(Acceptance.run(List.of("bash", "-c", script.formatted(kancil)), "")
                        .out())
                .isEqualTo("1\n1\n");
    }

    private Process startSaver(int saver, Path shared) throws IOException {
        StringBuilder script = new StringBuilder("memory 1\ndepth 1\nname P" + saver + "\n");
        for (int game = 0; game < GAMES; game++) {
            script.append("new\ne4\ncomment game %d of %d\nresign\npgnsave %s\n".formatted(game, saver, shared));
        }
        ProcessBuilder builder = new ProcessBuilder(Acceptance.kancil("-q"));
        builder.environment().put("XDG_DATA_HOME", folder.toString());
        return builder.redirectInput(Files.writeString(folder.resolve("script" + saver), script)
                        .toFile())
                .start();
    }

    /** Counts all that a process confirms, and kills it some moments after so many. */
    private static long confirmations(Process process, long killedAfter) {
        long count = 0;
        for (Iterator<String> lines = process.inputReader().lines().iterator(); lines.hasNext(); ) {
            if (lines.next().startsWith("Added the game") && ++count == killedAfter) {
                CompletableFuture.delayedExecutor(killedAfter, TimeUnit.MILLISECONDS)
                        .execute(process.toHandle()::destroyForcibly);
            }
        }
        return count;
    }

    /** Returns the comment that names each game, all of which must be whole. */
    private static List<String> rounds(List<Path> files) throws IOException {
        List<String> names = new ArrayList<>();
        for (Path file : files) {
            for (String game : Files.readString(file).split("(?=\\[Event )")) {
                assertThat(game.strip()).startsWith("[Event ").endsWith("} 0-1");
                ROUND.matcher(game).results().forEach(name -> names.add(name.group(1)));
            }
        }
        return names;
    }
}
