package kancil.train.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kancil.board.Board;
import kancil.board.StartPositions;
import kancil.eval.classical.ClassicalEvaluator;
import kancil.support.RandomGames;
import kancil.train.data.DataWriter;
import kancil.train.data.LabelledGame;
import kancil.train.data.LabelledGame.Ply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TunerTest {
    private static final int PLIES = 40;

    @TempDir
    private Path folder;

    @Test
    void learnsWhatTheLabelsKnowAndCarriesItToOtherGames() throws IOException {
        Tuner.Fit fit = fit(games(200), new Tuner.Plan(1_000_000, 30, 0, 1));
        assertThat(fit.games()).isEqualTo(200);
        assertThat(fit.after().training()).isLessThan(fit.before().training() / 5);
        assertThat(fit.after().heldOut()).isLessThan(fit.before().heldOut() / 3);
    }

    @Test
    void drawsAboutAsManyPositionsAsAskedAndRepeatsItself() throws IOException {
        Path data = games(40);
        Tuner.Plan plan = new Tuner.Plan(400, 2, 0.5, 7);
        Tuner.Fit fit = fit(data, plan);
        assertThat(fit.positions()).isBetween(340, 460);
        assertThat(fit(data, plan).weights().format()).isEqualTo(fit.weights().format());
    }

    @Test
    void refusesDataWithNoGameToHoldOut() throws IOException {
        Path data = games(3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(data, new Tuner.Plan(1000, 1, 0, 1)))
                .withMessageContaining("too few positions");
    }

    private static Tuner.Fit fit(Path data, Tuner.Plan plan) throws IOException {
        return Tuner.fit(List.of(data), plan, report -> {});
    }

    /** Writes random games, labelled by the shipped weights. */
    private Path games(int count) throws IOException {
        Path file = folder.resolve("games.kdata");
        ClassicalEvaluator teacher = new ClassicalEvaluator(0);
        Random random = new Random(1);
        try (DataWriter writer = DataWriter.open(file)) {
            for (int game = 0; game < count; game++) {
                Board board = Board.standard();
                List<Ply> plies = new ArrayList<>();
                while (board.ply() < PLIES && board.legalMoves().length > 0) {
                    int move = RandomGames.pick(board, random);
                    plies.add(new Ply(move, teacher.evaluate(board), List.of()));
                    board.make(move);
                }
                writer.append(new LabelledGame(StartPositions.standard(), plies, 1));
            }
        }
        return file;
    }
}
