package kancil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kancil.board.Board;
import kancil.board.StartPositions;
import kancil.eval.nnue.Shape;
import kancil.io.BinaryFormat;
import kancil.train.data.DataWriter;
import kancil.train.data.LabelledGame;
import kancil.train.data.LabelledGame.Branch;
import kancil.train.data.LabelledGame.Ply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingRefusalsTest {
    @TempDir
    private Path folder;

    private Path data;
    private Path network;

    @BeforeEach
    void writeData() throws IOException {
        data = folder.resolve("a.kdata");
        network = folder.resolve("n.knet");
        appendGames(false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"n.knet.checkpoint", "n.knet.svg"})
    void aFreshRunReplacesNoFile(String name) throws IOException {
        Path earlier = Files.writeString(folder.resolve(name), "old");
        assertWrongUsage(train(network), name + " exists");
        assertThat(earlier).hasContent("old");
    }

    @Test
    void theShapeNeitherShrinksNorChangesWithinARun() {
        Path wider = folder.resolve("wider.knet");
        assertThat(train(network, "--width", 32).exitCode()).isZero();
        assertThat(train(wider, "--from", network, "--width", 64).exitCode()).isZero();
        assertThat(train(wider, "--from", network, "--width", 64, "--resume").exitCode())
                .isZero();

        assertWrongUsage(train(network, "--resume", "--width", 64), "the options ask for");
        assertWrongUsage(train(network, "--resume", "--from", wider), "the options ask for");
        assertWrongUsage(train(folder.resolve("small.knet"), "--from", wider, "--width", 32), "cannot shrink");
    }

    @Test
    void resultsAreNotLearntFromBranches() throws IOException {
        Path weights = folder.resolve("weights.txt");
        assertThat(train(network, "--width", 32, "--result-weight", 0.5).exitCode())
                .isZero();

        appendGames(true);
        assertWrongUsage(train(folder.resolve("other.knet"), "--result-weight", 0.5), "without --branches");
        assertWrongUsage(Run.of("tune", data, "-o", weights, "--results", 50), "without --branches");
    }

    @Test
    void aCheckpointMustBeAsLongAsItsShapeSays() throws IOException {
        ByteBuffer header = ByteBuffer.allocate(20).put(new BinaryFormat("checkpoint", "KCHK", 1).header());
        header.putInt(Shape.MAX_WIDTH).putInt(Shape.MAX_BUCKETS).putInt(Shape.MAX_BUCKETS);
        Files.write(folder.resolve("n.knet.checkpoint"), header.array());
        assertThat(train(network, "--resume").err()).contains("n.knet.checkpoint is too short for a network of");
    }

    private void appendGames(boolean withBranches) throws IOException {
        try (DataWriter writer = DataWriter.open(data)) {
            for (int move : Board.standard().legalMoves()) {
                Ply ply = new Ply(move, 30, withBranches ? List.of(new Branch(move, -30)) : List.of());
                writer.append(new LabelledGame(StartPositions.standard(), List.of(ply), 1));
            }
        }
    }

    private Run train(Path output, Object... options) {
        Stream<Object> command = Stream.of("train", data, "-o", output, "--epochs", 1, "--batch", 32);
        return Run.of(Stream.concat(command, Stream.of(options)).toArray());
    }

    private static void assertWrongUsage(Run run, String message) {
        assertThat(run.err()).contains(message);
        assertThat(run.exitCode()).isEqualTo(2);
    }
}
