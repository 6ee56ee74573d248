package kancil.eval.nnue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import kancil.board.Attacks;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Piece;
import kancil.board.Square;
import kancil.board.StartPositions;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreatInputsTest {
    private static final int KING_ZONE = 10;

    @Test
    void theThreatsAreThoseThatTheFormatDescribes() {
        RandomGames.visit(5, 10, board -> {
            for (int color = 0; color < Color.COUNT; color++) {
                int turn = Shape.turn(color, board.kingSquare(color));
                assertThat(inputs(new Shape(128, 1, 1, 128, false, 0), board, color))
                        .containsExactlyInAnyOrderElementsOf(described(board).stream()
                                .map(threat -> threat ^ turn)
                                .toList());
            }
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void updatedSumsEqualSumsFromScratch(boolean motifs) {
        Network network = NeuralEvaluatorTest.randomNetwork(new Shape(128, 1, 1, 128, motifs, 0));
        ThreatAccumulators accumulators = new ThreatAccumulators(network, Kernel.best());
        Random random = new Random(3);
        for (int game = 0; game < 20; game++) {
            int start = random.nextInt(StartPositions.COUNT);
            Board board = Board.of(StartPositions.chess960(start, start));
            for (int step = 0; step < 300; step++) {
                NeuralEvaluatorTest.wander(board, random);
                if (random.nextInt(1 + game % 4) == 0) {
                    accumulators.update(board);
                    int color = random.nextInt(Color.COUNT);
                    int at = accumulators.start(board, color);
                    assertThat(Arrays.copyOfRange(accumulators.values, at, at + 128))
                            .isEqualTo(fromScratch(network, board, color));
                }
            }
        }
    }

    static List<Integer> inputs(Shape shape, Board board, int color) {
        long[] pieces = new long[Piece.COUNT];
        Arrays.setAll(pieces, piece -> board.pieces(Piece.color(piece), Piece.type(piece)));
        ThreatInputs found = new ThreatInputs();
        new ThreatFinder(shape).find(pieces, found);
        ThreatChange all = new ThreatChange(Kernel.scalar());
        all.fromNothingTo(found);
        return IntStream.range(0, all.count())
                .mapToObj(index -> all.input(index, color))
                .toList();
    }

    private static Set<Integer> described(Board board) {
        Set<Integer> threats = new HashSet<>();
        for (long rest = board.occupied(); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int attacker = board.pieceAt(Bitboards.first(rest));
            long attacks = Attacks.of(attacker, Bitboards.first(rest), board.occupied());
            IntStream.range(0, Square.COUNT)
                    .filter(square -> Bitboards.contains(attacks, square) && victim(board, attacker, square) >= 0)
                    .forEach(square -> threats.add(768 * victim(board, attacker, square) + 64 * attacker + square));
        }
        return threats;
    }

    private static int victim(Board board, int attacker, int square) {
        int piece = board.pieceAt(square);
        if (piece != Piece.NONE && Piece.type(piece) != Piece.KING) {
            return 2 * Piece.type(piece) + (Piece.color(piece) == Piece.color(attacker) ? 0 : 1);
        }
        int enemyKing = board.kingSquare(Color.opposite(Piece.color(attacker)));
        return square == enemyKing || Bitboards.contains(Attacks.king(enemyKing), square) ? KING_ZONE : -1;
    }

    private static short[] fromScratch(Network network, Board board, int color) {
        short[] sums = new short[network.shape().threatWidth()];
        for (int threat : inputs(network.shape(), board, color)) {
            int row = network.shape().threatRow(threat);
            for (int index = 0; index < sums.length; index++) {
                sums[index] += network.parameter(row + index);
            }
        }
        return sums;
    }
}
