package kancil.syzygy.table;

import java.util.Arrays;
import java.util.Collection;
import java.util.SortedMap;
import java.util.TreeMap;
import kancil.board.Board;
import kancil.syzygy.index.MaterialKey;
import org.jspecify.annotations.Nullable;

/** The files of one kind, found by a position's material without allocating. */
public final class Catalog {
    private final long[] sortedKeys;
    private final TableFile[] files;
    private final int maxMen;

    public Catalog(Collection<TableFile> found) {
        SortedMap<Long, TableFile> byKey = new TreeMap<>();
        for (TableFile file : found) {
            byKey.put(file.material().key(), file);
            byKey.put(file.material().flippedKey(), file);
        }
        sortedKeys = byKey.keySet().stream().mapToLong(Long::longValue).toArray();
        files = byKey.values().toArray(TableFile[]::new);
        maxMen = found.stream().mapToInt(file -> file.material().men()).max().orElse(0);
    }

    public int maxMen() {
        return maxMen;
    }

    public @Nullable TableFile fileFor(Board board) {
        int place = Arrays.binarySearch(sortedKeys, MaterialKey.keyOf(board));
        return place < 0 ? null : files[place];
    }
}
