package kancil.support;

import java.util.Random;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.StartPositions;

/** Seeded random games for property tests, half of them double Chess960. */
public final class RandomGames {
    private static final int MAX_PLIES = 200;

    private RandomGames() {}

    /** Shows every position of the games to a visitor, which must leave the board as it found it. */
    public static void visit(long seed, int games, Consumer<Board> visitor) {
        Random random = new Random(seed);
        for (int game = 0; game < games; game++) {
            Board board = game % 2 == 0
                    ? Board.standard()
                    : Board.of(StartPositions.chess960(
                            random.nextInt(StartPositions.COUNT), random.nextInt(StartPositions.COUNT)));
            visitor.accept(board);
            while (board.ply() < MAX_PLIES && board.legalMoves().length > 0) {
                board.make(pick(board, random));
                visitor.accept(board);
            }
        }
    }

    /** Picks a legal move, favouring the rare kinds. */
    public static int pick(Board board, Random random) {
        int[] moves = board.legalMoves();
        for (int move : moves) {
            if ((Move.isCastling(move) || Move.isEnPassant(move)) && random.nextBoolean()) {
                return move;
            }
        }
        return moves[random.nextInt(moves.length)];
    }
}
