package kancil.syzygy;

import static kancil.syzygy.DamagedTableException.require;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Says what the values of a DTZ section mean. To compress better they may count whole moves instead of plies, and may
 * be places in a list of distances, with one list for each result.
 */
final class DistanceScale {
    private static final int LISTED = 2;
    private static final int WINS_IN_PLIES = 4;
    private static final int LOSSES_IN_PLIES = 8;
    private static final int WIDE_LISTS = 16;
    private static final List<Wdl> LIST_ORDER = List.of(Wdl.WIN, Wdl.LOSS, Wdl.CURSED_WIN, Wdl.BLESSED_LOSS);

    private final int flags;
    private final Map<Wdl, int[]> lists = new EnumMap<>(Wdl.class);

    /** Reads the lists, if the section's flags announce any. */
    DistanceScale(FileCursor cursor, int flags) {
        this.flags = flags;
        if (has(LISTED)) {
            cursor.alignTo(has(WIDE_LISTS) ? Short.BYTES : Byte.BYTES);
            for (Wdl result : LIST_ORDER) {
                int[] distances = new int[nextNumber(cursor)];
                for (int place = 0; place < distances.length; place++) {
                    distances[place] = nextNumber(cursor);
                }
                lists.put(result, distances);
            }
        }
    }

    /** Tells whether distances are in whole moves, so that the true one may be a ply longer. */
    boolean isRounded(Wdl result) {
        return !(result == Wdl.WIN && has(WINS_IN_PLIES)) && !(result == Wdl.LOSS && has(LOSSES_IN_PLIES));
    }

    /** Returns by how many plies a distance exceeds the shortest that its result can have. */
    int extraPlies(int value, Wdl result) {
        int[] list = lists.get(result);
        require(list == null || value < list.length, "it holds a distance that it does not define");
        int distance = list == null ? value : list[value];
        return isRounded(result) ? 2 * distance : distance;
    }

    private int nextNumber(FileCursor cursor) {
        return has(WIDE_LISTS) ? cursor.nextShort() : cursor.nextByte();
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
