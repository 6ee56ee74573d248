package kancil.syzygy;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.syzygy.file.MappedFile;
import kancil.syzygy.index.MaterialKey;
import kancil.syzygy.table.Catalog;
import kancil.syzygy.table.FolderScan;
import kancil.syzygy.table.TableKind;

/**
 * The Syzygy tables of some folders, shared by any number of threads. Each thread reads them through a {@link Prober}
 * of its own. There is nothing to close: the files are unmapped when this is garbage.
 */
public final class Tablebases {
    /** The most men, kings included, that a table can have. */
    public static final int MAX_PIECES = MaterialKey.MAX_MEN;

    public static final Tablebases NONE = new Tablebases(new Catalog(List.of()), new Catalog(List.of()));

    private final Catalog results;
    private final Catalog distances;

    private Tablebases(Catalog results, Catalog distances) {
        this.results = results;
        this.distances = distances;
    }

    /**
     * Lists the tables in some folders. A file is opened only when a probe needs it.
     *
     * @param paths folders separated by {@link File#pathSeparator}; none gives {@link #NONE}
     * @param notices is told once of each folder or file that cannot be used, and of a partial set. Damage inside a
     *     file is reported later, on the thread whose probe meets it.
     */
    public static Tablebases open(String paths, Consumer<String> notices) {
        return open(paths, notices, MappedFile.WINDOW_BITS);
    }

    static Tablebases open(String paths, Consumer<String> notices, int windowBits) {
        List<String> folders = Arrays.stream(paths.split(File.pathSeparator, -1))
                .map(String::strip)
                .filter(folder -> !folder.isEmpty())
                .distinct()
                .toList();
        if (folders.isEmpty()) {
            return NONE;
        }
        FolderScan scan = new FolderScan(windowBits, notices);
        folders.forEach(scan::add);
        scan.reportGaps();
        return new Tablebases(scan.catalog(TableKind.WDL), scan.catalog(TableKind.DTZ));
    }

    /** Returns the number of men in the largest WDL table, or 0 if there is none. */
    public int maxPieces() {
        return results.maxMen();
    }

    /** Tells cheaply whether a probe is worth trying: there are few enough men, and nobody may castle. */
    boolean covers(Board board) {
        return Long.bitCount(board.occupied()) <= maxPieces() && board.castlingRooks() == 0;
    }

    Catalog catalog(TableKind kind) {
        return kind == TableKind.WDL ? results : distances;
    }
}
