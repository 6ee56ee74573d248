package kancil.search.order;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.StaticExchange;
import kancil.eval.policy.Policy;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;

class MovePickerTest {
    /** Nxd5 wins a pawn, Ne4 steps into one, and Qxa7 loses the queen. */
    private static final String CAPTURES = "r3k3/p7/8/3p4/8/Q1N5/7P/4K3 w - -";

    private final History history = new History();
    private final MovePicker picker = new MovePicker(history, Policy.shipped(), 0);

    @Test
    void yieldsEachLegalMoveOnceWhateverItHasLearnt() {
        Random random = new Random(1);
        RandomGames.visit(1, 20, board -> {
            int[] legal = board.legalMoves();
            for (int move : legal) {
                if (Move.isNoisy(move)) {
                    history.adjustNoisy(board, move, random.nextInt(-2000, 2000));
                } else {
                    history.adjustQuiet(board, 0, move, random.nextInt(-2000, 2000));
                }
            }
            int ttMove = legal.length == 0 || random.nextBoolean() ? Move.NONE : legal[random.nextInt(legal.length)];
            int killer = legal.length == 0 || random.nextBoolean()
                    ? random.nextInt(1 << 16)
                    : legal[random.nextInt(legal.length)];
            picker.startAll(ttMove, killer);
            if (!board.inCheck() && random.nextBoolean()) {
                picker.consultPolicy();
            }
            assertThat(rest(board)).containsExactlyInAnyOrder(legal);
            picker.startNoisy(ttMove);
            assertThat(rest(board))
                    .containsExactlyInAnyOrder(
                            Arrays.stream(legal).filter(Move::isNoisy).toArray());
        });
    }

    @Test
    void triesTheTableMoveThenGoodCapturesThenQuietMovesByHistoryThenBadCaptures() {
        Board board = Fen.parse(CAPTURES);
        for (int success = 0; success < 30; success++) {
            history.adjustQuiet(board, 0, move(board, "h2h3"), 1000);
            history.adjustQuiet(board, 0, move(board, "e1d2"), -1000);
        }
        picker.startAll(move(board, "h2h4"), Move.NONE);
        assertThat(rest(board))
                .startsWith(move(board, "h2h4"), move(board, "c3d5"), move(board, "h2h3"))
                .endsWith(move(board, "e1d2"), move(board, "c3e4"), move(board, "a3a7"));
    }

    @Test
    void takesTheLargestVictimFirst() {
        Board board = Fen.parse("4k3/8/1p1q1r2/8/2N1N3/8/8/K7 w - -");
        picker.startNoisy(Move.NONE);
        assertThat(Arrays.stream(rest(board))
                        .map(move -> StaticExchange.gain(board, move))
                        .boxed()
                        .toList())
                .hasSize(4)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aKillerLeadsTheQuietMoves() {
        Board board = Board.standard();
        picker.startAll(Move.NONE, move(board, "g1h3"));
        assertThat(rest(board)).startsWith(move(board, "g1h3"));
    }

    @Test
    void aQueenThatARookAttacksFleesToSafetyFirst() {
        Board board = Fen.parse("r5k1/5ppp/8/8/8/8/Q4PPP/r3N1K1 w - -");
        picker.startAll(Move.NONE, Move.NONE);
        int[] quiet =
                Arrays.stream(rest(board)).filter(move -> !Move.isNoisy(move)).toArray();
        assertThat(quiet)
                .containsSubsequence(move(board, "a2c2"), move(board, "h2h3"))
                .containsSubsequence(move(board, "a2c2"), move(board, "a2b1"));
    }

    @Test
    void onlyQuietMovesThatThePolicyRatedHaveAPromise() {
        Board board = Fen.parse("rnbqkbnr/pppp1ppp/8/4p3/3PP3/8/PPP2PPP/RNBQKBNR w KQkq -");
        picker.startAll(Move.NONE, Move.NONE);
        picker.consultPolicy();
        assertThat(promiseOf(board, "d4e5")).isZero();
        assertThat(promiseOf(board, "g1f3")).isPositive();
        assertThat(promiseOf(board, "f1a6")).isNegative();
        picker.startAll(Move.NONE, Move.NONE);
        assertThat(promiseOf(board, "g1f3")).isZero();
    }

    @Test
    void skippingQuietMovesKeepsTheBadCaptures() {
        Board board = Fen.parse(CAPTURES);
        picker.startAll(Move.NONE, Move.NONE);
        picker.skipQuiet();
        assertThat(rest(board)).containsExactly(move(board, "c3d5"), move(board, "a3a7"));
    }

    private int promiseOf(Board board, String text) {
        for (int move = picker.next(board); move != move(board, text); move = picker.next(board)) {
            assertThat(move).as("a move before " + text).isNotEqualTo(Move.NONE);
        }
        return picker.promise();
    }

    private int[] rest(Board board) {
        return IntStream.generate(() -> picker.next(board))
                .takeWhile(move -> move != Move.NONE)
                .toArray();
    }

    private static int move(Board board, String text) {
        return CoordinateMoves.parse(board, text);
    }
}
