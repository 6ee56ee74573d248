package kancil.eval.nnue;

/**
 * The network's inner loops. Accumulators are {@code width} shorts at an offset in {@code values}, and rows are as many
 * at an offset in {@code rows}. Sums wrap around, so every kernel gives the same numbers. A kernel may go on to the end
 * of a block of {@link Shape#BLOCK} shorts, so each accumulator takes whole blocks, and the spare sums have no weight.
 */
public interface Kernel {
    /** Returns the vector kernel if this JVM can run it, and the scalar one if not. */
    static Kernel best() {
        return VectorModule.instantiate(Kernel.class, "kancil.eval.nnue.VectorKernel")
                .orElseGet(Kernel::scalar);
    }

    static Kernel scalar() {
        return new ScalarKernel();
    }

    String description();

    /** Adds {@code sign} times a row in place. */
    void add(short[] values, int target, short[] rows, int row, int sign, int width);

    /** Writes an accumulator that is {@code source} with one row added and one taken away. */
    void move(short[] values, int target, int source, short[] rows, int added, int removed, int width);

    /** Like {@link #move}, with a second row taken away. */
    void capture(short[] values, int target, int source, short[] rows, int added, int removed, int taken, int width);

    /**
     * Writes each set of {@link ThreatInputs} in {@code having}, less the squares that it shares with {@code lacking}
     * among {@code comparable}. Returns a bit for each set that is not empty then.
     */
    int exclusive(long[] having, long[] lacking, long comparable, long[] target);

    /**
     * Writes both sides' sums, which are {@code source} with the rows of gained threats added and of lost ones taken away.
     * Black's sums lie {@code stride} after White's.
     */
    void threaten(short[] values, int target, int source, int stride, Network network, ThreatChange change);

    /**
     * Adds a side's sums for pieces and for threats, and returns the total of their clipped squares, each times its
     * output weight. A block of zeros must follow the sums for threats. Each group's share of the
     * total is left at its {@link HiddenLayer#place}, less {@link HiddenLayer#GROUP_SHIFT} bits.
     */
    int weightedSquares(short[] values, int source, short[] threats, int threatSource, OutputLayer layer, int[] groups);

    /** Returns what a hidden layer adds to the total of both sides' {@link #weightedSquares}. */
    int hidden(int[] groups, HiddenLayer layer);
}
