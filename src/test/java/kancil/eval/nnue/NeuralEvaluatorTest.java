package kancil.eval.nnue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.StartPositions;
import kancil.eval.Evaluator;
import kancil.support.Positions;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NeuralEvaluatorTest {
    static Network randomNetwork(Shape shape) {
        Random random = new Random(7);
        short[] parameters = new short[shape.parameters()];
        for (int index = 0; index < parameters.length; index++) {
            parameters[index] = (short) random.nextInt(-80, 81);
        }
        return new Network(shape, parameters);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void updatedAccumulatorsEqualSumsFromScratch(int kingBuckets) {
        Network network = randomNetwork(new Shape(32, kingBuckets, 1));
        Accumulators accumulators = new Accumulators(network, Kernel.best());
        Random random = new Random(kingBuckets);
        for (int game = 0; game < 100; game++) {
            int start = game % 2 == 0 ? StartPositions.STANDARD : random.nextInt(StartPositions.COUNT);
            Board board = Board.of(StartPositions.chess960(start, start));
            for (int step = 0; step < 400; step++) {
                wander(board, random);
                // Most positions are skipped, as in a search, so that several moves have to be caught up at once.
                if (random.nextInt(1 + game % 6) == 0) {
                    int color = random.nextInt(Color.COUNT);
                    int at = accumulators.update(board, color);
                    assertThat(Arrays.copyOfRange(accumulators.values, at, at + 32))
                            .isEqualTo(fromScratch(network, board, color));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"96, 0, 0", "160, 128, 16", "256, 256, 48"})
    void theVectorKernelGivesTheScalarKernelsScores(int width, int threatWidth, int hidden) {
        assertThat(Kernel.best().description()).startsWith("vector");
        Network network = randomNetwork(new Shape(width, 2, 4, threatWidth, threatWidth > 0, hidden));
        Evaluator vector = new NeuralEvaluator(network, Kernel.best());
        Evaluator scalar = new NeuralEvaluator(network, Kernel.scalar());
        RandomGames.visit(1, 30, board -> assertThat(vector.evaluate(board)).isEqualTo(scalar.evaluate(board)));
    }

    @Test
    void aColorFlippedPositionHasTheSameScore() {
        Evaluator evaluator = new NeuralEvaluator(NetworkFile.shipped(), Kernel.scalar());
        RandomGames.visit(
                2,
                20,
                board -> assertThat(evaluator.evaluate(Positions.colorFlipped(board.setup())))
                        .isEqualTo(evaluator.evaluate(board)));
    }

    static void wander(Board board, Random random) {
        int choice = random.nextInt(10);
        if (board.ply() > 0 && (choice < 2 || board.legalMoves().length == 0)) {
            board.unmake();
        } else if (choice == 2 && !board.inCheck()) {
            board.pass();
        } else {
            board.make(RandomGames.pick(board, random));
        }
    }

    private static short[] fromScratch(Network network, Board board, int color) {
        Shape shape = network.shape();
        int view = shape.view(color, board.kingSquare(color));
        short[] sums = new short[shape.width()];
        for (int index = 0; index < sums.length; index++) {
            sums[index] = network.parameter(shape.biasStart() + index);
            for (long rest = board.occupied(); rest != 0; rest = Bitboards.withoutFirst(rest)) {
                int square = Bitboards.first(rest);
                sums[index] +=
                        network.parameter(Shape.input(view, board.pieceAt(square), square) * sums.length + index);
            }
        }
        return sums;
    }
}
