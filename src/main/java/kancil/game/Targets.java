package kancil.game;

import java.util.Arrays;
import java.util.List;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Move;
import kancil.notation.Variant;

/** Where a piece may go, as a person points at it. In Chess960 a king castles by going to its rook. */
public final class Targets {
    private Targets() {}

    public static List<Integer> movesFrom(Board board, int origin) {
        return Arrays.stream(board.legalMoves())
                .filter(move -> Move.from(move) == origin)
                .boxed()
                .toList();
    }

    /** Returns the square that a person points at to make a move. */
    public static int of(int move, Variant variant) {
        return variant == Variant.CHESS960 ? Move.to(move) : Castling.standardTarget(move);
    }

    public static long from(Board board, int origin) {
        return movesFrom(board, origin).stream()
                .mapToLong(move -> Bitboards.of(of(move, Variant.STANDARD)))
                .reduce(0, (left, right) -> left | right);
    }
}
