package kancil.eval.nnue;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import kancil.board.Piece;
import kancil.board.Square;

/**
 * The size of a network, and which of its weights a position uses.
 *
 * <p>Each side sees the board from its own end, mirrored so that its king stands on files a to d. Every piece on its
 * square is one input, which adds a row of {@code width} weights to that side's accumulator. Each of the position's
 * {@link ThreatInputs} adds a shorter row, to the accumulator's first {@code threatWidth} sums.
 *
 * @param kingBuckets how many sets of rows there are, chosen by where the side's own king stands
 * @param outputBuckets how many output layers there are, chosen by the number of pieces
 * @param motifs whether motifs and summaries are inputs beside the threats
 * @param hidden the neurons of the {@link HiddenLayer}, or 0 if there is none
 */
public record Shape(int width, int kingBuckets, int outputBuckets, int threatWidth, boolean motifs, int hidden) {
    /** The shorts in the widest vector register. */
    public static final int WIDTH_STEP = 32;

    /** Four such registers, which a kernel works on at a time. */
    public static final int BLOCK = 4 * WIDTH_STEP;

    /** The parts in which the output layer is summed: a side's sums are dealt in turn to half of them. */
    public static final int GROUPS = 2 * WIDTH_STEP;

    /** The ints in the widest vector register. */
    public static final int HIDDEN_STEP = 16;

    public static final int MAX_HIDDEN = 64;
    public static final int MAX_WIDTH = 4096;
    public static final int MAX_BUCKETS = 8;
    public static final int INPUTS_PER_BUCKET = Piece.COUNT * Square.COUNT;

    private static final int FULL_BOARD = 32;
    private static final int MIRROR = 7;

    // The fields of a view, above its six bits for the square.
    private static final int COLOR_SHIFT = 6;
    private static final int BUCKET_SHIFT = 7;
    private static final int TURN_MASK = (1 << BUCKET_SHIFT) - 1;

    // Ranks 1 to 4 of files a to d; all beyond is the last bucket. Fewer buckets merge neighbours.
    private static final byte[] KING_BUCKETS = {0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6};

    public Shape {
        if (width < WIDTH_STEP || width > MAX_WIDTH || width % WIDTH_STEP != 0) {
            throw new IllegalArgumentException(
                    "the width must be a multiple of " + WIDTH_STEP + " up to " + MAX_WIDTH + ", not " + width);
        }
        for (int buckets : new int[] {kingBuckets, outputBuckets}) {
            if (Integer.bitCount(buckets) != 1 || buckets < 0 || buckets > MAX_BUCKETS) {
                throw new IllegalArgumentException("the number of buckets must be 1, 2, 4 or 8, not " + buckets);
            }
        }
        if (threatWidth < 0 || threatWidth > width || threatWidth % BLOCK != 0) {
            throw new IllegalArgumentException("the threat width must be a multiple of " + BLOCK
                    + " up to the width of " + width + ", not " + threatWidth);
        }
        if (motifs && threatWidth == 0) {
            throw new IllegalArgumentException("motifs need a threat width");
        }
        if (hidden < 0 || hidden > MAX_HIDDEN || hidden % HIDDEN_STEP != 0) {
            throw new IllegalArgumentException("the hidden layer must be a multiple of " + HIDDEN_STEP + " up to "
                    + MAX_HIDDEN + ", not " + hidden);
        }
    }

    /** A network with neither threats nor a hidden layer. */
    public Shape(int width, int kingBuckets, int outputBuckets) {
        this(width, kingBuckets, outputBuckets, 0, false, 0);
    }

    /** Reads a shape as a network or checkpoint of this format version holds it. */
    public static Shape read(DataInput in, int formatVersion) throws IOException {
        return new Shape(
                in.readInt(),
                in.readInt(),
                in.readInt(),
                formatVersion > 1 ? in.readInt() : 0,
                formatVersion > 2 && in.readInt() != 0,
                formatVersion > 2 ? in.readInt() : 0);
    }

    /** Returns the seven bits that turn a piece's colour and square into a side's own terms. */
    public static int turn(int color, int kingSquare) {
        return (color << COLOR_SHIFT) | Square.relative(color, Square.file(kingSquare) >= Square.FILE_E ? MIRROR : 0);
    }

    /** Returns the input that a piece is to a side with this {@link #view}. */
    public static int input(int view, int piece, int square) {
        return (view >> BUCKET_SHIFT) * INPUTS_PER_BUCKET + ((piece * Square.COUNT + square) ^ (view & TURN_MASK));
    }

    /** Returns how a side sees the board: its king bucket above its {@link #turn}. */
    public int view(int color, int kingSquare) {
        int turn = turn(color, kingSquare);
        int king = (kingSquare ^ turn) & (Square.COUNT - 1);
        int place = 4 * Square.rank(king) + Square.file(king);
        int finest = place < KING_BUCKETS.length ? KING_BUCKETS[place] : MAX_BUCKETS - 1;
        return ((finest * kingBuckets / MAX_BUCKETS) << BUCKET_SHIFT) | turn;
    }

    public int kingBucket(int color, int kingSquare) {
        return view(color, kingSquare) >> BUCKET_SHIFT;
    }

    public int outputBucket(int pieceCount) {
        return (Math.min(FULL_BOARD, pieceCount) - 1) * outputBuckets / FULL_BOARD;
    }

    public int inputs() {
        return kingBuckets * INPUTS_PER_BUCKET;
    }

    /** Returns where the accumulator's biases start among the parameters, after a row for each input. */
    public int biasStart() {
        return inputs() * width;
    }

    /** Returns the earliest format version that holds this shape. */
    public int formatVersion() {
        if (motifs || hidden > 0) {
            return 3;
        }
        return hasThreats() ? 2 : 1;
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(width);
        out.writeInt(kingBuckets);
        out.writeInt(outputBuckets);
        if (formatVersion() > 1) {
            out.writeInt(threatWidth);
        }
        if (formatVersion() > 2) {
            out.writeInt(motifs ? 1 : 0);
            out.writeInt(hidden);
        }
    }

    public boolean hasThreats() {
        return threatWidth > 0;
    }

    /** Returns the number of {@link ThreatInputs}. */
    public int threatInputs() {
        return motifs ? Summaries.END : ThreatInputs.THREATS;
    }

    /** Returns how many of them, from the first, come in runs of 64 for the squares. */
    public int threatInputsOnSquares() {
        return motifs ? ThreatInputs.ON_SQUARES : ThreatInputs.THREATS;
    }

    /** Returns where the row of one of them starts. These rows follow the biases. */
    public int threatRow(int input) {
        return biasStart() + width + input * threatWidth;
    }

    /** Returns where a bucket's output weights start: those of the side to move, then the other side's. */
    public int outputStart(int bucket) {
        return threatRow(threatInputs()) + bucket * 2 * width;
    }

    public int outputBias(int bucket) {
        return outputStart(outputBuckets) + bucket;
    }

    /** Returns where a hidden neuron's weights for the groups start. The hidden layers follow the output biases. */
    public int hiddenRow(int bucket, int neuron) {
        return outputBias(outputBuckets) + bucket * hidden * (GROUPS + 2) + neuron * GROUPS;
    }

    public int hiddenBias(int bucket, int neuron) {
        return hiddenRow(bucket, hidden) + neuron;
    }

    public int hiddenOutput(int bucket, int neuron) {
        return hiddenBias(bucket, hidden) + neuron;
    }

    public int parameters() {
        return hiddenRow(outputBuckets, 0);
    }

    /** Returns a number below {@link #views} that differs for any two views. */
    static int viewNumber(int view) {
        return ((view >> COLOR_SHIFT) << 1) | (view & 1);
    }

    /** Returns the width, rounded up to whole blocks. */
    int stride() {
        return (width + BLOCK - 1) / BLOCK * BLOCK;
    }

    int views() {
        return 4 * kingBuckets;
    }

    @Override
    public String toString() {
        String threats = hasThreats()
                ? ", " + threatInputs() + (motifs ? " threats and motifs -> " : " threats -> ") + threatWidth
                : "";
        String layer = hidden > 0 ? GROUPS + " -> " + hidden + " -> " : "";
        return "(" + INPUTS_PER_BUCKET + "x" + kingBuckets + " -> " + width + threats + ")x2 -> " + layer + "1x"
                + outputBuckets;
    }
}
