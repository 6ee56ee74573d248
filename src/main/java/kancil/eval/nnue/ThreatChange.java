package kancil.eval.nnue;

import kancil.board.Bitboards;
import kancil.board.Piece;
import kancil.board.Square;

/** The threats that one position has and another has not: first those gained, then those lost. */
public final class ThreatChange {
    private static final ThreatInputs NO_THREATS = new ThreatInputs();

    /** Every kind of attacker may gain and lose a victim on every square. */
    private final int[] threats = new int[2 * Piece.COUNT * Square.COUNT];

    private int gained;
    private int count;

    // The attackers that have something to list, and their squares.
    private final int[] attackers = new int[Piece.COUNT];
    private final long[] squares = new long[Piece.COUNT];

    /** Becomes the list of all threats in a position. */
    public void fromNothingTo(ThreatInputs after) {
        between(NO_THREATS, after);
    }

    public void between(ThreatInputs before, ThreatInputs after) {
        long differences = before.differences(after);
        gained = list(after, before, differences, 0);
        count = list(before, after, differences, gained);
    }

    /** Returns the threat at an index: a gained one below {@link #gained}, and a lost one up to {@link #count}. */
    public int threat(int index) {
        return threats[index];
    }

    /** Returns 1 for the index of a gained threat, and -1 for a lost one. */
    public int sign(int index) {
        return ((gained - 1 - index) >> (Integer.SIZE - 1)) | 1;
    }

    public int gained() {
        return gained;
    }

    public int count() {
        return count;
    }

    // One flat loop over all attackers: a loop for each would be a mispredicted branch for each.
    private int list(ThreatInputs having, ThreatInputs lacking, long differences, int first) {
        int sets = 0;
        int end = first;
        for (int attacker = 0; attacker < Piece.COUNT; attacker++) {
            long only = having.targets[attacker] & (~lacking.targets[attacker] | differences);
            attackers[sets] = attacker;
            squares[sets] = only;
            sets += oneIfAny(only);
            end += Long.bitCount(only);
        }
        int set = 0;
        for (int index = first; index < end; index++) {
            threats[index] = having.number(attackers[set], Bitboards.first(squares[set]));
            long rest = Bitboards.withoutFirst(squares[set]);
            squares[set] = rest;
            set += 1 - oneIfAny(rest);
        }
        return end;
    }

    private static int oneIfAny(long bitboard) {
        return (int) ((bitboard | -bitboard) >>> (Long.SIZE - 1));
    }
}
