package kancil.train.network;

/**
 * The {@link Rows} that make one side's part of a score. Its accumulator is never stored: it is the row {@code base}, plus
 * {@code added}, less {@code removed}, plus the shorter row {@code threats}.
 */
final class Summands {
    int base;
    int added;
    int removed;
    int threats;

    /** The weights of the accumulator's clipped squares. */
    int output;

    /** The first of the groups that they are summed in. */
    int firstGroup;
}
