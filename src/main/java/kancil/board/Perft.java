package kancil.board;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;

/** Counts the leaves of the move tree, with the search's own generator and no hash table. */
public final class Perft {
    /** Far beyond any count that could finish, and small enough for the stack. */
    public static final int MAX_DEPTH = 64;

    /** The leaves below one root move. */
    public record Branch(int move, long leaves) {}

    private final Board board;
    private final int[][] movesByDepth;

    private Perft(Board board, int depth) {
        this.board = board;
        movesByDepth = new int[depth + 1][MoveGenerator.CAPACITY];
    }

    public static long count(Board board, int depth) {
        requireDepth(depth, 0);
        return depth == 0 ? 1 : new Perft(board, depth).leaves(depth);
    }

    /** Counts below each legal move, sharing the moves among threads. */
    public static List<Branch> divide(Board board, int depth, int threads) {
        requireDepth(depth, 1);
        Setup root = board.setup();
        int[] moves = board.legalMoves();
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return Arrays.stream(moves)
                    .mapToObj(move -> pool.submit(() -> branch(Board.of(root), move, depth)))
                    .toList()
                    .stream()
                    .map(task -> task.join())
                    .toList();
        } finally {
            pool.shutdown();
        }
    }

    private static Branch branch(Board board, int move, int depth) {
        board.make(move);
        return new Branch(move, count(board, depth - 1));
    }

    private static void requireDepth(int depth, int least) {
        if (depth < least || depth > MAX_DEPTH) {
            throw new IllegalArgumentException("the perft depth must be from " + least + " to " + MAX_DEPTH);
        }
    }

    private long leaves(int depth) {
        if (depth == 1) {
            return MoveGenerator.count(board);
        }
        int[] moves = movesByDepth[depth];
        int count = MoveGenerator.all(board, moves, 0);
        long leaves = 0;
        for (int index = 0; index < count; index++) {
            board.make(moves[index]);
            leaves += leaves(depth - 1);
            board.unmake();
        }
        return leaves;
    }
}
