package kancil.console.view;

import java.util.Arrays;
import java.util.List;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Castling;
import kancil.board.Move;

/** Where a piece may go, as a person points at it. In Chess960 a king castles by going to its rook. */
public final class Targets {
    private Targets() {}

    public static List<Integer> movesFrom(Board board, int origin) {
        return Arrays.stream(board.legalMoves())
                .filter(move -> Move.from(move) == origin)
                .boxed()
                .toList();
    }

    public static long from(Board board, int origin) {
        return movesFrom(board, origin).stream()
                .mapToLong(move -> Bitboards.of(Castling.standardTarget(move)))
                .reduce(0, (left, right) -> left | right);
    }
}
