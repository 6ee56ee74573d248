package kancil.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import kancil.board.Board;
import kancil.engine.Bench;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.search.Limits;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time of one node. With {@code -prof gc}, its bytes: the smallest object has 16, and reports cost a fraction. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 6, time = 1)
public class SearchBenchmark extends Defaults {
    private static final int NODES = 1_000_000;

    /** The first bench positions are open enough to last that many nodes. */
    private static final int POSITIONS = 10;

    @Param({"Neural", "Classical"})
    public String evaluation;

    private final List<Board> positions = Bench.positions();
    private final Engine engine = new Engine(System.err::println);
    private int next;

    @Setup
    public void choose() {
        engine.set(Options.EVALUATION, evaluation);
        engine.set(Options.HASH, "16");
    }

    @TearDown
    public void close() {
        engine.close();
    }

    @Benchmark
    @OperationsPerInvocation(NODES)
    public int search() {
        return engine.search(positions.get(next++ % POSITIONS), Limits.NONE.withNodes(NODES))
                .bestMove();
    }
}
