package kancil.bench;

import java.util.concurrent.TimeUnit;
import kancil.board.Board;
import kancil.board.MoveGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** The time to generate one position's moves, and to make and unmake one move. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class BoardBenchmark extends Defaults {
    private final Tour tour = new Tour();
    private final int[] moves = new int[MoveGenerator.CAPACITY];

    @Benchmark
    public long makeAndUnmake() {
        Board board = tour.makeNext();
        long key = board.key();
        board.unmake();
        return key;
    }

    /** Includes {@link #makeAndUnmake}, since a board keeps part of the work for as long as it stands still. */
    @Benchmark
    public int generateMoves() {
        Board board = tour.makeNext();
        int count = MoveGenerator.all(board, moves, 0);
        board.unmake();
        return count;
    }
}
