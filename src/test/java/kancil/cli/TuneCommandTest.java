package kancil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kancil.board.Board;
import kancil.board.StartPositions;
import kancil.train.data.DataWriter;
import kancil.train.data.LabelledGame;
import kancil.train.data.LabelledGame.Ply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuneCommandTest {
    private final StringWriter output = new StringWriter();

    @TempDir
    private Path folder;

    private Path data;
    private Path weights;

    @BeforeEach
    void writeOneGameForEachFirstMove() throws IOException {
        data = folder.resolve("games.kdata");
        weights = folder.resolve("weights.txt");
        try (DataWriter writer = DataWriter.open(data)) {
            for (int move : Board.standard().legalMoves()) {
                writer.append(new LabelledGame(StartPositions.standard(), List.of(new Ply(move, 30, List.of())), 1));
            }
        }
    }

    @Test
    void writesWeightsAndReportsBothLosses() {
        assertThat(tune(data, weights)).isZero();
        assertThat(weights).content().startsWith("kancil-weights 1\n\nmaterial\n");
        assertThat(output.toString())
                .contains("20 positions from 20 games")
                .containsPattern("fitted weights: loss 0\\.\\d+ in training, 0\\.\\d+ held out");
    }

    @Test
    void keepsTheOldWeightsWhenTheDataIsBad() throws IOException {
        Files.writeString(weights, "old");
        Files.writeString(data, "1. e4 e5 2. Nf3");
        assertThat(tune(data, weights)).isEqualTo(KancilCommand.FAILED);
        assertThat(output.toString()).contains("is not a Kancil training data file");
        assertThat(weights).hasContent("old");
    }

    @Test
    void refusesToWriteOverItsData() throws IOException {
        byte[] before = Files.readAllBytes(data);
        assertThat(tune(data, data)).isEqualTo(2);
        assertThat(output.toString()).contains("would replace the data");
        assertThat(data).hasBinaryContent(before);
    }

    private int tune(Path from, Path to) {
        return Run.of("tune", from, "-o", to).into(output, output);
    }
}
