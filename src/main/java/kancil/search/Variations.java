package kancil.search;

import java.util.Arrays;

/** The best line found so far from each ply of the current path. */
final class Variations {
    private final int[][] lines = new int[Scores.MAX_PLY + 1][Scores.MAX_PLY + 1];
    private final int[] lengths = new int[Scores.MAX_PLY + 1];

    void clear(int ply) {
        lengths[ply] = 0;
    }

    /** Makes the line from {@code ply} this move, followed by the line that its search left. */
    void extend(int ply, int move) {
        lines[ply][0] = move;
        System.arraycopy(lines[ply + 1], 0, lines[ply], 1, lengths[ply + 1]);
        lengths[ply] = lengths[ply + 1] + 1;
    }

    int[] fromRoot() {
        return Arrays.copyOf(lines[0], lengths[0]);
    }
}
