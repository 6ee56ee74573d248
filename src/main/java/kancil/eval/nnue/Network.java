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

    private static final int PADDING = CacheAlignment.PADDING_BYTES / Short.BYTES;

    private final Shape shape;

    final short[] parameters;

    /** The first layer again, aligned for the kernels. {@link #rowStart} tells where each row is. */
    final short[] rows;

    /** The output weights as ints, the even-numbered apart from the odd, as a kernel meets them in a widened vector. */
    final int[] evenOutputWeights;

    final int[] oddOutputWeights;

    public Network(Shape shape, short[] parameters) {
        if (parameters.length != shape.parameters()) {
            throw new IllegalArgumentException("the shape " + shape + " has " + shape.parameters() + " parameters");
        }
        this.shape = shape;
        this.parameters = parameters.clone();
        rows = new short[CacheAlignment.length(shape.outputStart(0), Short.BYTES)];
        System.arraycopy(parameters, 0, rows, PADDING, shape.outputStart(0));
        evenOutputWeights = new int[shape.outputBuckets() * shape.width()];
        oddOutputWeights = new int[evenOutputWeights.length];
        for (int pair = 0; pair < evenOutputWeights.length; pair++) {
            evenOutputWeights[pair] = parameters[shape.outputStart(0) + 2 * pair];
            oddOutputWeights[pair] = parameters[shape.outputStart(0) + 2 * pair + 1];
        }
    }

    public Shape shape() {
        return shape;
    }

    public short parameter(int index) {
        return parameters[index];
    }

    /** Match runners send the same file before every game, and an equal network needs no new searcher. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Network network
                && shape.equals(network.shape)
                && Arrays.equals(parameters, network.parameters);
    }

    @Override
    public int hashCode() {
        return shape.hashCode();
    }

    static int rowStart(int input, int width) {
        return PADDING + input * width;
    }

    /** Turns a kernel's sum of weighted squares into centipawns. */
    int centipawns(int weightedSquares, int bucket) {
        long unit = (long) INPUT_UNIT * INPUT_UNIT;
        return (int)
                ((weightedSquares + parameters[shape.outputBias(bucket)] * unit) * CENTIPAWNS / (unit * OUTPUT_UNIT));
    }
}
