package kancil.bench;

import java.util.concurrent.TimeUnit;
import kancil.board.Board;
import kancil.eval.Evaluator;
import kancil.eval.classical.ClassicalEvaluator;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.NetworkFile;
import kancil.eval.nnue.NeuralEvaluator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to make a move, evaluate and unmake it. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class EvaluationBenchmark extends Defaults {
    @Param({"classical", "scalar", "vector"})
    public String kind;

    private final Tour tour = new Tour();
    private Evaluator evaluator;

    @Setup
    public void choose() {
        evaluator = kind.equals("classical")
                ? new ClassicalEvaluator(1)
                : new NeuralEvaluator(NetworkFile.shipped(), kind.equals("vector") ? Kernel.best() : Kernel.scalar());
    }

    @Benchmark
    public int evaluate() {
        Board board = tour.makeNext();
        int score = evaluator.evaluate(board);
        // As in a search, the parent is evaluated once and its accumulators serve all its moves.
        board.unmake();
        return tour.isAtFirstMove() ? evaluator.evaluate(board) : score;
    }
}
