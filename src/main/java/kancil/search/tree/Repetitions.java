package kancil.search.tree;

import java.util.function.Consumer;
import kancil.board.Board;
import kancil.board.Draws;

/** The positions that a game has seen twice. Each is now a draw, which nothing that was learnt before allows for. */
final class Repetitions {
    private static final long MIXER = 0xa0761d6478bd642fL;

    private Repetitions() {}

    /** Returns a key that games share if they have the same such positions, and 0 if there are none. */
    static long key(Board game) {
        long[] sum = {0};
        forEach(game, repeated -> sum[0] += MIXER * repeated.key());
        return sum[0];
    }

    /** Shows those that can still come again. The board that is shown must not be kept. */
    static void forEach(Board game, Consumer<Board> action) {
        Board board = game.copy();
        for (int left = Math.min(game.ply(), game.halfmoveClock()); left > 0; left--) {
            if (Draws.hasOccurredBefore(board)) {
                action.accept(board);
            }
            board.unmake();
        }
    }
}
