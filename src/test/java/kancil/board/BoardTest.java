package kancil.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kancil.notation.CoordinateMoves;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.support.Positions;
import kancil.support.RandomGames;
import org.junit.jupiter.api.Test;

class BoardTest {
    @Test
    void playNamesAnIllegalMoveAndLeavesTheBoard() {
        Board board = Board.standard();
        int move = CoordinateMoves.parse(board, "e2e4");
        board.play(move);
        String fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
        int reply = CoordinateMoves.parse(board, "e7e5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.play(move))
                .withMessage("e2e4 is not a legal move in " + fen);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.play(Move.NONE))
                .withMessageStartingWith("0000 is not");
        for (int number : new int[] {-1, reply | 1 << 16}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> board.play(number))
                    .withMessage("the number " + number + " is not a move");
        }
        assertThat(board).hasToString(fen);
        assertThat(board.ply()).isEqualTo(1);
    }

    @Test
    void boardsAndMovesPrintAsTextThatReadsBack() {
        RandomGames.visit(12, 6, board -> {
            assertThat(Fen.parse(board.toString(), Variant.CHESS960).key()).isEqualTo(board.key());
            for (int move : board.legalMoves()) {
                assertThat(CoordinateMoves.parse(board, Move.name(move))).isEqualTo(move);
            }
        });
    }

    @Test
    void unmakeRestoresEverything() {
        RandomGames.visit(1, 20, board -> {
            List<Object> before = snapshot(board);
            for (int move : board.legalMoves()) {
                board.make(move);
                board.unmake();
                assertThat(snapshot(board)).isEqualTo(before);
            }
            if (!board.inCheck()) {
                board.pass();
                board.unmake();
                assertThat(snapshot(board)).isEqualTo(before);
            }
        });
    }

    @Test
    void incrementalStateEqualsRebuiltState() {
        RandomGames.visit(2, 100, board -> {
            assertThat(snapshot(board)).isEqualTo(snapshot(Board.of(board.setup())));
            if (!board.inCheck()) {
                board.pass();
                assertThat(snapshot(board)).isEqualTo(snapshot(Board.of(board.setup())));
                board.unmake();
            }
        });
    }

    @Test
    void aCopyHasTheHistoryAndALifeOfItsOwn() {
        RandomGames.visit(3, 2, board -> {
            List<Object> before = snapshot(board);
            Board copy = board.copy();
            assertThat(snapshot(copy)).isEqualTo(before);
            while (copy.ply() > 0) {
                copy.unmake();
                assertThat(copy.key()).isEqualTo(board.keyAt(copy.ply()));
            }
            assertThat(snapshot(board)).isEqualTo(before);
        });
    }

    @Test
    void noisyAndQuietMovesTogetherAreAllMoves() {
        int[] moves = new int[MoveGenerator.CAPACITY];
        RandomGames.visit(4, 60, board -> {
            int noisyEnd = MoveGenerator.noisy(board, moves, 0);
            int end = MoveGenerator.quiet(board, moves, noisyEnd);
            assertThat(IntStream.range(0, end)).allMatch(index -> Move.isNoisy(moves[index]) == index < noisyEnd);
            assertThat(Arrays.stream(moves, 0, end).sorted().toArray()).isEqualTo(sortedMoves(board));
        });
    }

    @Test
    void exactlyTheGeneratedMovesOfAllBitPatternsAreLegal() {
        RandomGames.visit(
                5,
                12,
                board -> assertThat(IntStream.range(0, 1 << 16)
                                .filter(board::isLegal)
                                .toArray())
                        .isEqualTo(sortedMoves(board)));
    }

    @Test
    void aColorFlippedPositionHasTheSameTree() {
        RandomGames.visit(
                6,
                10,
                board -> assertThat(Perft.count(Positions.colorFlipped(board.setup()), 2))
                        .isEqualTo(Perft.count(board, 2)));
    }

    @Test
    void aBoardOfQueensHasRoomForItsMoves() {
        assertThat(Fen.parse("QQQQQQBk/Q6B/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -").legalMoves())
                .hasSizeGreaterThan(256);
    }

    @Test
    void startPositionsFollowTheStandardNumbering() {
        assertThat(Fen.format(Board.standard())).isEqualTo(Fen.STANDARD);
        assertThat(Fen.formatShredder(Board.of(StartPositions.chess960(0, 959))))
                .isEqualTo("rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFca - 0 1");
        assertThat(IntStream.range(0, StartPositions.COUNT)
                        .mapToLong(number -> Board.of(StartPositions.chess960(number, number))
                                .key())
                        .distinct())
                .hasSize(960);
    }

    @Test
    void theMagicNumbersAreThoseThatOurFinderFinds() {
        assertThat(MagicFinder.find(Slider.BISHOP)).isEqualTo(MagicNumbers.BISHOP);
        assertThat(MagicFinder.find(Slider.ROOK)).isEqualTo(MagicNumbers.ROOK);
    }

    private static int[] sortedMoves(Board board) {
        return Arrays.stream(board.legalMoves()).sorted().toArray();
    }

    private static List<Object> snapshot(Board board) {
        return List.of(
                Fen.formatShredder(board),
                IntStream.range(0, Piece.COUNT)
                        .mapToObj(piece -> board.pieces(Piece.color(piece), Piece.type(piece)))
                        .toList(),
                List.of(board.key(), board.pawnKey(), board.nonPawnKey(Color.WHITE), board.nonPawnKey(Color.BLACK)),
                List.of(board.checkers(), board.pinned(), board.threats(), board.enPassantCapturers()));
    }
}
