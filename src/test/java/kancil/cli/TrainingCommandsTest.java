package kancil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import kancil.board.Board;
import kancil.eval.nnue.NetworkFile;
import kancil.eval.nnue.Shape;
import kancil.notation.Fen;
import kancil.train.data.DataReader;
import kancil.train.data.LabelledGame.Ply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingCommandsTest {
    @TempDir
    private Path folder;

    @Test
    void theSameSeedGivesTheSameFileOfQuietPositions() throws IOException {
        Path data = generate("a.kdata", 1000, "--branches", 3);
        assertThat(data).hasSameBinaryContentAs(generate("b.kdata", 1000, "--branches", 3));
        assertThat(Files.mismatch(data, generate("c.kdata", 1000, "--branches", 3, "--seed", 2)))
                .isPositive();
        List<Boolean> checks = new ArrayList<>();
        try (DataReader reader = DataReader.open(data)) {
            for (int game = 0; game < reader.games(); game++) {
                reader.visit(game, (board, score, halfPoints) -> checks.add(board.inCheck()));
            }
            assertThat(checks)
                    .hasSize((int) reader.positions())
                    .hasSizeGreaterThanOrEqualTo(1000)
                    .containsOnly(false);
        }
    }

    @Test
    void aShortlistLabelsOtherBranchesAndNoMore() throws IOException {
        Path data = generate("a.kdata", 1000, "--branches", 3, "--shortlist");
        assertThat(Files.mismatch(data, generate("b.kdata", 1000, "--branches", 3)))
                .isPositive();
        try (DataReader reader = DataReader.open(data)) {
            assertThat(reader.game(0).plies())
                    .allMatch(ply -> ply.branches().size() <= 3)
                    .anyMatch(ply -> ply.branches().size() == 3);
        }
    }

    @Test
    void aGuideOfOnesOwnMakesOtherShortlists() throws IOException {
        Path data = generate("a.kdata", 1000, "--branches", 3, "--shortlist");
        Path guide = folder.resolve("guide.knet");
        Run.of("train", data, "-o", guide, "--width", 32, "--epochs", 1);
        assertThat(Files.mismatch(data, generate("b.kdata", 1000, "--branches", 3, "--shortlist", "--guide", guide)))
                .isPositive();
        assertThat(Run.of("datagen", "-o", folder.resolve("c.kdata"), "--positions", 10, "--guide", data)
                        .err())
                .contains("a.kdata is not a Kancil network");
        assertThat(folder.resolve("c.kdata")).doesNotExist();
    }

    @Test
    void aStrideLeavesThePliesBetweenUnlabelled() throws IOException {
        try (DataReader reader = DataReader.open(generate("a.kdata", 500, "--branches", 3, "--stride", 5))) {
            for (int game = 0; game < reader.games(); game++) {
                List<Ply> plies = reader.game(game).plies();
                assertThat(IntStream.range(0, plies.size())
                                .filter(ply -> !plies.get(ply).branches().isEmpty()))
                        .allMatch(ply -> ply % 5 == 0);
            }
            assertThat(reader.positions()).isGreaterThanOrEqualTo(500);
        }
    }

    @Test
    void gamesCanBeShortAndStartWithFewRandomMoves() throws IOException {
        Path data = generate("a.kdata", 500, "--branches", 3, "--plies", 6, "--random-plies", 1, "--chess960", 0);
        try (DataReader reader = DataReader.open(data)) {
            for (int game = 0; game < reader.games(); game++) {
                assertThat(reader.game(game).plies()).hasSize(6);
                assertThat(Fen.format(Board.of(reader.game(game).start())))
                        .startsWith("rnbqkbnr/pppppppp/8/8/")
                        .contains(" b ");
            }
        }
    }

    @Test
    void aNetworkCanBeGivenThreatsMotifsAndAHiddenLayerAndResumed() throws IOException {
        Path data = generate("a.kdata", 2000, "--branches", 4);
        Path network = folder.resolve("n.knet");
        Run first = Run.of(
                "train",
                data,
                "-o",
                network,
                "--width",
                128,
                "--threat-width",
                128,
                "--motifs",
                "--hidden",
                16,
                "--epochs",
                1);
        Run resumed = Run.of("train", data, "-o", network, "--resume", "--batch", 64, "--epochs", 8);
        assertThat(trainingLosses(resumed))
                .last()
                .matches(loss -> loss < trainingLosses(first).get(0));
        assertThat(NetworkFile.read(network).shape()).isEqualTo(new Shape(128, 1, 8, 128, true, 16));
        assertThat(Run.of("train", data, "-o", folder.resolve("m.knet"), "--threat-width", 384)
                        .err())
                .contains("the threat width must be a multiple of 128 up to the width of 256, not 384");
        assertThat(Run.of("train", data, "-o", folder.resolve("m.knet"), "--motifs")
                        .err())
                .contains("motifs need a threat width");
        assertThat(Run.of("train", data, "-o", folder.resolve("m.knet"), "--hidden", 20)
                        .err())
                .contains("the hidden layer must be a multiple of 16 up to 64, not 20");
    }

    @Test
    void aBoundOnTheLeadGivesCloserPositions() throws IOException {
        assertThat(meanLead(generate("a.kdata", 3000, "--branches", 8, "--largest-lead", 100)))
                .isLessThan(meanLead(generate("b.kdata", 3000, "--branches", 8)) / 2);
    }

    @Test
    void aKilledRunIsResumedWithNewGames() throws IOException {
        Path data = generate("a.kdata", 500);
        byte[] whole = Files.readAllBytes(data);
        Files.write(data, Arrays.copyOf(whole, whole.length - 7));
        generate("a.kdata", 1500, "--threads", 2);
        assertThat(Files.readAllBytes(data)).startsWith(Arrays.copyOf(whole, whole.length / 2));
        try (DataReader reader = DataReader.open(data)) {
            Set<Long> starts = new HashSet<>();
            for (int game = 0; game < reader.games(); game++) {
                starts.add(Board.of(reader.game(game).start()).key());
            }
            assertThat(starts).hasSize(reader.games());
            assertThat(reader.positions()).isGreaterThanOrEqualTo(1500);
        }
    }

    @Test
    void anotherKindOfFileIsNeitherAppendedToNorTrainedOn() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "precious notes");
        assertThat(Run.of("datagen", "-o", notes, "--positions", 10).err())
                .contains("notes.txt is not a Kancil training");
        assertThat(Run.of("train", notes, "-o", folder.resolve("n.knet")).exitCode())
                .isEqualTo(1);
        assertThat(Run.of("train", generate("a.kdata", 500), "-o", notes).err()).contains("notes.txt exists");
        assertThat(notes).hasContent("precious notes");
    }

    @Test
    void zerosLeftByACrashAreSetAside() throws IOException {
        Path data = generate("a.kdata", 500);
        long size = Files.size(data);
        Files.write(data, new byte[4096], StandardOpenOption.APPEND);
        assertThat(generate("a.kdata", 500)).hasSize(size);
        assertThat(folder.resolve("a.kdata.tail-" + size)).hasSize(4096);
    }

    @Test
    void damagedDataIsNamed() throws IOException {
        Path data = generate("a.kdata", 500);
        byte[] bytes = Files.readAllBytes(data);
        bytes[100] ^= 1;
        Files.write(data, bytes);
        assertThat(Run.of("train", data, "-o", folder.resolve("n.knet")).err())
                .contains("a.kdata is damaged in the game at byte 8");
    }

    @ParameterizedTest
    @CsvSource({
        "dies, exited before it answered",
        "babbles, z9z9 is not a move",
        "omitsScores, gave no scored line",
        "hangs, gave no answer for 2 s"
    })
    void aFailingTeacherIsNamedAndItsGamesAreKept(String failure, String message) throws IOException {
        Path data = folder.resolve("a.kdata");
        Run run = taughtBy(failure, data, 1_000_000);
        assertThat(run.err()).contains("the teacher").contains(message);
        assertThat(run.exitCode()).isEqualTo(1);
        try (DataReader reader = DataReader.open(data)) {
            assertThat(reader.game(reader.games() - 1).plies()).isNotEmpty();
        }
    }

    @Test
    void trainingLowersTheLossAndCanBeResumedAndWidened() throws Exception {
        Path data = generate("a.kdata", 6000, "--branches", 4);
        Path network = folder.resolve("n.knet");
        Run first = Run.of("train", data, "-o", network, "--width", 32, "--batch", 128, "--threads", 2, "--epochs", 10);
        List<Double> losses = trainingLosses(first);
        assertThat(losses.get(losses.size() - 1)).isLessThan(losses.get(0) / 2);
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("n.knet.svg").toFile())
                        .getElementsByTagName("polyline")
                        .getLength())
                .isEqualTo(2);

        Run resumed = Run.of("train", data, "-o", network, "--resume", "--batch", 128, "--epochs", 12);
        assertThat(trainingLosses(resumed)).hasSizeBetween(1, 10).allMatch(loss -> loss < losses.get(0) / 2);

        Path wider = folder.resolve("wider.knet");
        Run widened =
                Run.of("train", data, "-o", wider, "--from", network, "--width", 64, "--batch", 128, "--epochs", 1);
        assertThat(trainingLosses(widened).get(0)).isLessThan(losses.get(0) / 2);
        assertThat(NetworkFile.read(wider).shape()).isEqualTo(new Shape(64, 1, 8));
    }

    private static double meanLead(Path data) throws IOException {
        IntSummaryStatistics leads = new IntSummaryStatistics();
        try (DataReader reader = DataReader.open(data)) {
            for (int game = 0; game < reader.games(); game++) {
                reader.visit(game, (board, score, halfPoints) -> leads.accept(Math.abs(score)));
            }
        }
        return leads.getAverage();
    }

    private static List<Double> trainingLosses(Run run) {
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.err()
                .lines()
                .filter(line -> line.startsWith("training loss"))
                .map(line -> Double.valueOf(line.split("[ ,]")[2]))
                .toList();
    }

    private Path generate(String name, int positions, Object... more) {
        Path data = folder.resolve(name);
        List<Object> arguments =
                new ArrayList<>(List.of("datagen", "-o", data, "--positions", positions, "--depth", 2));
        arguments.addAll(List.of("--option", "Evaluation=Classical", "--option", "Hash=1"));
        arguments.addAll(List.of(more));
        Run run = Run.of(arguments.toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        return data;
    }

    @Test
    void aTeacherMayGiveAForcedMoveNoLineAndItsOptionsHaveNoCase() {
        Run run = taughtBy("is-curt", folder.resolve("a.kdata"), 3000);
        assertThat(run.exitCode()).as(run.err()).isZero();
    }

    @Test
    void aTeacherIsToldToForgetBeforeItsScoresDrift() {
        Run run = taughtBy("drifts", folder.resolve("a.kdata"), 3000);
        assertThat(run.exitCode()).as(run.err()).isZero();
    }

    private static Run taughtBy(String failure, Path data, int positions) {
        return Run.of(
                "datagen",
                "-o",
                data,
                "--positions",
                positions,
                "--option",
                "hash=1",
                "--depth",
                1,
                "--chess960",
                0,
                "--patience",
                failure.equals("hangs") ? 2 : 60,
                "--teacher",
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "--teacher-arg=-cp",
                "--teacher-arg",
                System.getProperty("java.class.path"),
                "--teacher-arg",
                FailingTeacher.class.getName(),
                "--teacher-arg",
                failure);
    }
}
