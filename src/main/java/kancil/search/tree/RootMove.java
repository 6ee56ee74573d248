package kancil.search.tree;

import java.util.List;
import kancil.search.Line;
import kancil.search.table.Value;
import org.jspecify.annotations.Nullable;

/** A move at the root, and the last thing that one thread's search established about it. */
public final class RootMove {
    /** What one pass found: a value on the search's scale, or a bound on it, and the line that starts with the move. */
    public record Finding(int value, Line.Bound bound, int depth, int selectiveDepth, List<Integer> pv) {
        public boolean isExact() {
            return bound == Line.Bound.EXACT && value != Value.NONE;
        }

        /** Tells whether this is a mate, for either side, with its whole line. */
        public boolean isMate() {
            return isExact() && Value.isMate(value);
        }

        public Finding withBound(Line.Bound newBound) {
            return new Finding(value, newBound, depth, selectiveDepth, pv);
        }

        public Finding atDepth(int newDepth) {
            return new Finding(value, bound, newDepth, selectiveDepth, pv);
        }
    }

    private final int move;
    private final int rank;
    private final int knownValue;

    /** The value in the current pass, or minus infinity if it is only known to be worse than another move. */
    int standing = -Value.INFINITE;

    Finding finding;

    /** A running mean of the values that passes have found, or {@link Value#NONE}. */
    int average = Value.NONE;

    long nodes;

    /** The quickest mate that any pass has found with this move, with its whole line. */
    @Nullable
    Finding mate;

    boolean isLost;

    /**
     * Makes a move that has not been searched.
     *
     * @param rank the tablebases' order of merit, which the search may only refine; 0 without them
     * @param knownValue the tablebases' value, or {@link Value#NONE}
     */
    public RootMove(int move, int rank, int knownValue) {
        this.move = move;
        this.rank = rank;
        this.knownValue = knownValue;
        finding = new Finding(Value.NONE, Line.Bound.EXACT, 1, 1, List.of(move));
    }

    public int move() {
        return move;
    }

    public int rank() {
        return rank;
    }

    public int knownValue() {
        return knownValue;
    }

    void record(int value) {
        standing = value;
        boolean averages = average != Value.NONE && !Value.isDecisive(average) && !Value.isDecisive(value);
        average = averages ? (average + value) / 2 : value;
    }

    public Finding finding() {
        return finding;
    }

    /** Returns the likeliest value of the next pass. Scores swing from one depth to the next, and their mean less so. */
    public int expectedValue() {
        boolean isSteady = average != Value.NONE && !Value.isDecisive(finding.value());
        return isSteady ? average : finding.value();
    }

    /** Takes a line that starts with this move from outside the tree search. */
    public void adopt(Finding line) {
        finding = line;
        mate = line.isMate() && line.value() > 0 ? line : mate;
    }

    /** Tells whether a pass has proven that the move loses. */
    public boolean isLost() {
        return isLost;
    }

    /** Returns the nodes spent on this move in all passes. */
    public long nodes() {
        return nodes;
    }
}
