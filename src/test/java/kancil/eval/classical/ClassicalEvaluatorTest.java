package kancil.eval.classical;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.IllegalPositionException;
import kancil.board.Move;
import kancil.board.Piece;
import kancil.board.Setup;
import kancil.board.Square;
import kancil.eval.Evaluator;
import kancil.notation.Fen;
import kancil.support.Positions;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;

class ClassicalEvaluatorTest {
    private final ClassicalEvaluator evaluator = new ClassicalEvaluator(1);

    @Test
    void aColorFlippedPositionHasTheSameScore() {
        RandomGames.visit(1, 100, this::assertSymmetric);
    }

    @Test
    void anySetupIsSymmetricAndWithinTheLimit() {
        Random random = new Random(2);
        int playable = 0;
        for (int attempt = 0; attempt < 30_000; attempt++) {
            Board board;
            try {
                board = Board.of(randomSetup(random, attempt % 2 == 0 ? 4 : 60));
            } catch (IllegalPositionException unplayable) {
                continue;
            }
            playable++;
            assertSymmetric(board);
            assertThat(evaluator.evaluate(board)).isBetween(-Evaluator.LIMIT, Evaluator.LIMIT);
        }
        assertThat(playable).isGreaterThan(5_000);
    }

    @Test
    void thirtyQueensDoNotOverflow() {
        String queens = "/8/8/QQQQQQ2/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ";
        assertThat(score("6nk/K5pp" + queens + " w - - 0 1")).isBetween(10_000, Evaluator.LIMIT);
        assertThat(score("6nk/K5pp" + queens + " b - - 0 1")).isBetween(-Evaluator.LIMIT, -10_000);
        assertThat(score("7k/K7/8/8/8/8/2QQQQQ1/1QQQQQQ1 w - - 0 1")).isEqualTo(Evaluator.LIMIT);
    }

    @Test
    void makingOrWinningAQueenNeverLowersTheScore() {
        RandomGames.visit(4, 40, board -> {
            int before = evaluator.evaluate(board);
            for (int move : board.legalMoves()) {
                boolean queens = Move.isPromotion(move) && Move.promotionType(move) == Piece.QUEEN;
                boolean winsQueen = Move.isCapture(move) && Piece.type(board.pieceAt(Move.to(move))) == Piece.QUEEN;
                board.make(move);
                if ((queens || winsQueen) && Trace.of(board).kind() != Trace.Kind.ELEMENTARY_ENDING) {
                    assertThat(-evaluator.evaluate(board))
                            .as(() -> Fen.format(board))
                            .isGreaterThanOrEqualTo(before);
                }
                board.unmake();
            }
        });
    }

    @Test
    void theCachedScoreIsTheTotalOfTheUncachedTrace() {
        ClassicalEvaluator oneEntry = new ClassicalEvaluator(0);
        Set<Trace.Kind> kinds = EnumSet.noneOf(Trace.Kind.class);
        RandomGames.visit(3, 100, board -> {
            Trace trace = Trace.of(board);
            kinds.add(trace.kind());
            int expected = board.sideToMove() == Color.WHITE ? trace.total() : -trace.total();
            assertThat(evaluator.evaluate(board)).isEqualTo(expected);
            assertThat(oneEntry.evaluate(board)).isEqualTo(expected);
        });
        assertThat(kinds).containsExactly(Trace.Kind.values());
    }

    @Test
    void refusesAnImpossibleTableSize() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ClassicalEvaluator(-1))
                .withMessageContaining("0 to 1024 megabytes");
    }

    private void assertSymmetric(Board board) {
        assertThat(evaluator.evaluate(Positions.colorFlipped(board.setup())))
                .as(() -> Fen.format(board))
                .isEqualTo(evaluator.evaluate(board));
    }

    private int score(String fen) {
        return evaluator.evaluate(Fen.parse(fen));
    }

    private static Setup randomSetup(Random random, int maxMen) {
        int[] pieces = new int[Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        int kinds = 1 + random.nextInt(Piece.of(Color.WHITE, Piece.KING));
        for (int men = random.nextInt(maxMen); men > 0; men--) {
            int piece = random.nextInt(kinds);
            pieces[Piece.type(piece) == Piece.PAWN ? 8 + random.nextInt(48) : random.nextInt(Square.COUNT)] = piece;
        }
        pieces[random.nextInt(Square.COUNT)] = Piece.of(Color.WHITE, Piece.KING);
        pieces[random.nextInt(Square.COUNT)] = Piece.of(Color.BLACK, Piece.KING);
        return new Setup(pieces, random.nextInt(Color.COUNT), 0, Square.NONE, 0, 1);
    }
}
