package kancil.eval.nnue;

import static kancil.eval.Geometry.any;

import kancil.board.Bitboards;
import kancil.board.Color;
import kancil.board.Square;

/** The {@link ThreatInputs} that one position has and another has not, as each side sees them. */
public final class ThreatChange {
    private static final ThreatInputs NOTHING = new ThreatInputs();

    // An entry holds White's input and Black's, below the two bits of its sign.
    private static final int INPUT_BITS = 15;
    private static final int SIGN_SHIFT = Color.COUNT * INPUT_BITS;
    private static final int GAINED = 1 << SIGN_SHIFT;
    private static final int LOST = -1 << SIGN_SHIFT;

    /** Every set may gain and lose every square. */
    private final int[] entries = new int[2 * (ThreatInputs.SETS * Square.COUNT + Summaries.EACH)];

    private final long[] squares = new long[ThreatInputs.SETS];
    private final Kernel kernel;
    private int count;

    public ThreatChange(Kernel kernel) {
        this.kernel = kernel;
    }

    /** Packs what White and Black see of one thing. */
    static int pair(int forWhite, int forBlack) {
        return forWhite | (forBlack << INPUT_BITS);
    }

    /** Becomes the list of all inputs of a position. */
    public void fromNothingTo(ThreatInputs after) {
        between(NOTHING, after);
    }

    /** The list holds only for a side whose {@link ThreatInputs#turn} is the same in both positions. */
    public void between(ThreatInputs before, ThreatInputs after) {
        long sameVictims = ~before.differences(after);
        count = 0;
        listSquares(after, kernel.exclusive(after.sets, before.sets, sameVictims, squares), GAINED);
        listSquares(before, kernel.exclusive(before.sets, after.sets, sameVictims, squares), LOST);
        listSummaries(after.summaries, before.summaries, GAINED);
        listSummaries(before.summaries, after.summaries, LOST);
    }

    public int count() {
        return count;
    }

    public int input(int index, int color) {
        return (entries[index] >> (color * INPUT_BITS)) & ((1 << INPUT_BITS) - 1);
    }

    /** Returns 1 for an input that is gained, and -1 for one that is lost. */
    public int sign(int index) {
        return entries[index] >> SIGN_SHIFT;
    }

    // One flat loop over all sets: a loop for each would be a mispredicted branch for each.
    private void listSquares(ThreatInputs having, int nonEmptySets, int sign) {
        int views = pair(having.turn(Color.WHITE), having.turn(Color.BLACK)) | sign;
        int end = count;
        for (int sets = nonEmptySets; sets != 0; end++) {
            int set = Integer.numberOfTrailingZeros(sets);
            int input = having.number(set, Bitboards.first(squares[set]));
            entries[end] = pair(input, input) ^ views;
            long rest = Bitboards.withoutFirst(squares[set]);
            squares[set] = rest;
            sets &= sets - 1 + any(rest);
        }
        count = end;
    }

    // Each is written, but counted only if it is new. A position without summaries has zeros.
    private void listSummaries(int[] having, int[] lacking, int sign) {
        if (having[0] != 0) {
            int end = count;
            for (int summary = 0; summary < Summaries.EACH; summary++) {
                entries[end] = having[summary] | sign;
                end += any(having[summary] ^ lacking[summary]);
            }
            count = end;
        }
    }
}
