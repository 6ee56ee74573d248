package kancil.search.tree;

import java.util.Arrays;
import java.util.List;
import kancil.search.table.Value;

/** The best line found so far from each ply of the current path. */
final class PvTable {
    private final int[][] lines = new int[Value.MAX_PLY + 1][Value.MAX_PLY + 1];
    private final int[] lengths = new int[Value.MAX_PLY + 1];

    /** The furthest ply that a principal variation has reached. */
    int selectiveDepth;

    /** Notes that the principal variation has reached a ply. */
    void enter(int ply) {
        clear(ply);
        selectiveDepth = Math.max(selectiveDepth, ply);
    }

    void clear(int ply) {
        lengths[ply] = 0;
    }

    /** Makes the line from {@code ply} this move, followed by the line that its search left. */
    void extend(int ply, int move) {
        lines[ply][0] = move;
        System.arraycopy(lines[ply + 1], 0, lines[ply], 1, lengths[ply + 1]);
        lengths[ply] = lengths[ply + 1] + 1;
    }

    List<Integer> fromRoot() {
        return Arrays.stream(lines[0], 0, lengths[0]).boxed().toList();
    }
}
