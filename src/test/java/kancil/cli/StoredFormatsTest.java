package kancil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.NetworkFile;
import kancil.eval.nnue.NeuralEvaluator;
import kancil.notation.Fen;
import kancil.train.data.DataReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as each format version wrote them. They and their fingerprints never change: users have files like them. */
class StoredFormatsTest {
    @TempDir
    private Path folder;

    @Test
    void trainingDataOfVersionOneOpensWhole() throws IOException {
        List<String> labels = new ArrayList<>();
        try (DataReader reader = DataReader.open(stored("v1.kdata"))) {
            for (int game = 0; game < reader.games(); game++) {
                reader.visit(
                        game, (board, score, result) -> labels.add(Fen.format(board) + " " + score + " " + result));
            }
        }
        assertThat(labels).hasSize(778);
        assertThat(labels.hashCode()).isEqualTo(2_029_344_723);
    }

    @Test
    void aNetworkOfVersionOneGivesItsScores() throws IOException {
        NeuralEvaluator evaluator = new NeuralEvaluator(NetworkFile.read(stored("v1.knet")), Kernel.scalar());
        List<Integer> scores = new ArrayList<>();
        try (DataReader reader = DataReader.open(stored("v1.kdata"))) {
            reader.visit(0, (board, score, result) -> scores.add(evaluator.evaluate(board)));
        }
        assertThat(scores.hashCode()).isEqualTo(-410_195_305);
    }

    @Test
    void aCheckpointOfVersionOneResumes() throws IOException {
        stored("v1.knet.checkpoint");
        Run run = Run.of("train", stored("v1.kdata"), "-o", folder.resolve("v1.knet"), "--resume", "--epochs", 1);
        assertThat(run.out()).contains("(768x1 -> 32)x2 -> 1x2 from 778 positions, validation loss 0.06685");
    }

    private Path stored(String name) throws IOException {
        try (InputStream in = StoredFormatsTest.class.getResourceAsStream(name)) {
            return Files.write(folder.resolve(name), in.readAllBytes());
        }
    }
}
