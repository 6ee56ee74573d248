package kancil.bench;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import kancil.eval.nnue.Kernel;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.NetworkFile;
import kancil.eval.nnue.Shape;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time for one accumulator update and one output pass, at the shipped network's width. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class KernelBenchmark extends Defaults {
    private static final int ROWS = 32;

    @Param({"scalar", "vector"})
    public String kind;

    private final Network network = NetworkFile.shipped();
    private final Shape shape = network.shape();
    private final short[] values = new short[2 * shape.width()];
    private final short[] rows = new short[ROWS * shape.width()];
    private final short[] threats = new short[shape.threatWidth() + Shape.BLOCK];
    private final int[] groups = new int[Shape.GROUPS];
    private Kernel kernel;
    private int row;

    @Setup
    public void choose() {
        kernel = kind.equals("vector") ? Kernel.best() : Kernel.scalar();
        Random random = new Random(2);
        for (int index = 0; index < rows.length; index++) {
            rows[index] = (short) random.nextInt(-200, 200);
        }
    }

    @Benchmark
    public int updateAndOutput() {
        int width = shape.width();
        row = (row + 1) % (ROWS - 1);
        kernel.move(values, width, 0, rows, row * width, (row + 1) * width, width);
        return kernel.weightedSquares(values, width, threats, 0, network.outputLayer(0, 0), groups)
                + kernel.hidden(groups, network.hiddenLayer(0));
    }
}
