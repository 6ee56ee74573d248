package kancil.eval.nnue;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A network's quantised parameters, in the order that its {@link Shape} gives. Immutable, and shared by threads. */
public final class Network {
    /** What 1.0 is in the accumulator, and so the value at which the activation is clipped. */
    public static final int INPUT_UNIT = 255;

    /** What 1.0 is in the output layer. */
    public static final int OUTPUT_UNIT = 256;

    /** The centipawns in an output of 1.0; the expected result is the sigmoid of the output. */
    public static final int CENTIPAWNS = 400;

    /** With a large array's header, these spare shorts fill a cache line, so that no vector of a row straddles two. */
    static final int PADDING = 24;

    private final Shape shape;

    /** The parameters, after the padding. {@link #rowStart} tells where each row of the first layer is. */
    final short[] rows;

    private final OutputLayer[] outputLayers;
    private final HiddenLayer[] hiddenLayers;

    public Network(Shape shape, short[] parameters) {
        if (parameters.length != shape.parameters()) {
            throw new IllegalArgumentException("the shape " + shape + " has " + shape.parameters() + " parameters");
        }
        this.shape = shape;
        rows = new short[PADDING + parameters.length + Shape.BLOCK];
        System.arraycopy(parameters, 0, rows, PADDING, parameters.length);
        outputLayers = new OutputLayer[2 * shape.outputBuckets()];
        Arrays.setAll(outputLayers, index -> new OutputLayer(shape, parameters, index / 2, index % 2));
        hiddenLayers = new HiddenLayer[shape.outputBuckets()];
        Arrays.setAll(hiddenLayers, bucket -> new HiddenLayer(shape, parameters, bucket));
    }

    public Shape shape() {
        return shape;
    }

    public short parameter(int index) {
        return rows[PADDING + index];
    }

    /** Match runners send the same file before every game, and an equal network needs no new searcher. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Network network && shape.equals(network.shape) && Arrays.equals(rows, network.rows);
    }

    @Override
    public int hashCode() {
        return shape.hashCode();
    }

    static int rowStart(int input, int width) {
        return PADDING + input * width;
    }

    /** Side 0 is the one to move. */
    public OutputLayer outputLayer(int bucket, int side) {
        return outputLayers[2 * bucket + side];
    }

    public HiddenLayer hiddenLayer(int bucket) {
        return hiddenLayers[bucket];
    }

    int threatRowStart(int input) {
        return PADDING + shape.threatRow(input);
    }

    /** Turns a kernel's sum of weighted squares into centipawns. */
    int centipawns(int weightedSquares, int bucket) {
        long unit = (long) INPUT_UNIT * INPUT_UNIT;
        return (int)
                ((weightedSquares + parameter(shape.outputBias(bucket)) * unit) * CENTIPAWNS / (unit * OUTPUT_UNIT));
    }
}
