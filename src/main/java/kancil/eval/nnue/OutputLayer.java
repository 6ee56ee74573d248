package kancil.eval.nnue;

/** One side's output weights in one bucket, as a kernel wants them. */
public final class OutputLayer {
    final int width;
    final int threatWidth;

    /** The first of the side's groups. */
    final int firstGroup;

    /** The weights as ints, the even-numbered apart from the odd, as a kernel meets them in a widened vector. */
    final int[] evenWeights;

    final int[] oddWeights;

    /** Side 0 is the one to move. */
    OutputLayer(Shape shape, short[] parameters, int bucket, int side) {
        width = shape.width();
        threatWidth = shape.threatWidth();
        firstGroup = side * Shape.WIDTH_STEP;
        evenWeights = new int[shape.stride() / 2];
        oddWeights = new int[shape.stride() / 2];
        int start = shape.outputStart(bucket) + side * width;
        for (int pair = 0; pair < width / 2; pair++) {
            evenWeights[pair] = parameters[start + 2 * pair];
            oddWeights[pair] = parameters[start + 2 * pair + 1];
        }
    }
}
