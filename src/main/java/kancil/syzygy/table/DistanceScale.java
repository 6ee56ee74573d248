package kancil.syzygy.table;

import static kancil.syzygy.file.DamagedTableException.require;

import kancil.syzygy.file.FileCursor;

/**
 * Says what the values of a DTZ section mean. To compress better they may count whole moves instead of plies, and may
 * be places in a list of distances, with one list for each result.
 */
public final class DistanceScale {
    private static final int LISTED = 2;
    private static final int WINS_IN_PLIES = 4;
    private static final int LOSSES_IN_PLIES = 8;
    private static final int WIDE_LISTS = 16;

    private final int flags;

    /** For wins, losses, cursed wins and blessed losses, in this order. */
    private final int[][] lists = new int[4][0];

    /** Reads the lists, if the section's flags announce any. */
    DistanceScale(FileCursor cursor, int flags) {
        this.flags = flags;
        if (has(LISTED)) {
            cursor.alignTo(has(WIDE_LISTS) ? Short.BYTES : Byte.BYTES);
            for (int list = 0; list < lists.length; list++) {
                int[] distances = new int[nextNumber(cursor)];
                for (int place = 0; place < distances.length; place++) {
                    distances[place] = nextNumber(cursor);
                }
                lists[list] = distances;
            }
        }
    }

    /** Tells whether distances are in whole moves, so that the true one may be a ply longer. */
    public boolean isRounded(boolean winning, boolean drawnByFiftyMoves) {
        return drawnByFiftyMoves || !has(winning ? WINS_IN_PLIES : LOSSES_IN_PLIES);
    }

    /** Returns by how many plies a distance exceeds the shortest that its result can have. */
    public int extraPlies(int value, boolean winning, boolean drawnByFiftyMoves) {
        int[] list = lists[(drawnByFiftyMoves ? 2 : 0) + (winning ? 0 : 1)];
        require(!has(LISTED) || value < list.length, "it holds a distance that it does not define");
        int distance = has(LISTED) ? list[value] : value;
        return isRounded(winning, drawnByFiftyMoves) ? 2 * distance : distance;
    }

    private int nextNumber(FileCursor cursor) {
        return has(WIDE_LISTS) ? cursor.nextShort() : cursor.nextByte();
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
