package kancil.eval.nnue;

/**
 * The layer that lets the network's terms bear on each other, as when a drawish ending discounts a material lead. It reads
 * the output layer's sum while that is still in {@link Shape#GROUPS} parts, so it costs the same at any width.
 */
public final class HiddenLayer {
    /** What 1.0 is in its weights. */
    public static final int UNIT = 1024;

    /** A group's sum counts so many times, which lets small weights reach far enough. */
    public static final int GAIN = 4;

    /** The bits that a group's sum gives up, so that its products fit an int. */
    static final int GROUP_SHIFT = 8;

    /** The bits that a neuron gives up, which brings its product to the unit of the groups. */
    static final int NEURON_SHIFT = 10;

    /** What 1.0 is in a group's sum after that shift. */
    private static final int GROUP_UNIT =
            (Network.INPUT_UNIT * Network.INPUT_UNIT * Network.OUTPUT_UNIT) >> GROUP_SHIFT;

    final int neurons;

    final int[] weights;
    final int[] biases;
    final int[] outputWeights;

    HiddenLayer(Shape shape, short[] parameters, int bucket) {
        neurons = shape.hidden();
        weights = new int[Shape.GROUPS * neurons];
        biases = new int[neurons];
        outputWeights = new int[neurons];
        for (int neuron = 0; neuron < neurons; neuron++) {
            int weightSum = 0;
            for (int group = 0; group < Shape.GROUPS; group++) {
                int weight = parameters[shape.hiddenRow(bucket, neuron) + group];
                weights[weight(place(group), neuron)] = weight;
                weightSum += weight;
            }
            // Both shifts round down, so the bias makes up for the half unit that each loses on average.
            int lost = (weightSum + (1 << NEURON_SHIFT)) / 2;
            biases[neuron] = parameters[shape.hiddenBias(bucket, neuron)] * GROUP_UNIT / GAIN + lost;
            outputWeights[neuron] = parameters[shape.hiddenOutput(bucket, neuron)];
        }
    }

    /** Returns the index in {@link #weights}. They are in the order in which a kernel reads them, 16 neurons at a time. */
    static int weight(int place, int neuron) {
        return (neuron / Shape.HIDDEN_STEP * Shape.GROUPS + place) * Shape.HIDDEN_STEP + neuron % Shape.HIDDEN_STEP;
    }

    /** Returns where a kernel leaves a group's sum: for each side the even groups, and then the odd. */
    static int place(int group) {
        int inSide = group % Shape.WIDTH_STEP;
        return group - inSide + inSide % 2 * (Shape.WIDTH_STEP / 2) + inSide / 2;
    }
}
