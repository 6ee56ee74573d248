package kancil.syzygy;

import static kancil.syzygy.file.DamagedTableException.require;

import java.util.List;
import kancil.board.Board;
import kancil.syzygy.file.DamagedTableException;
import kancil.syzygy.table.DistanceScale;
import kancil.syzygy.table.Section;
import kancil.syzygy.table.Table;
import kancil.syzygy.table.TableFile;
import kancil.syzygy.table.TableKind;

/** Reads what the files store for a position, which is not always the truth: see {@link Prober}. For one thread. */
final class TableReader {
    static final int NO_TABLE = -1;

    /** The file has the position only with the other side to move. */
    static final int OTHER_SIDE = -2;

    private static final List<Wdl> STORED_RESULTS =
            List.of(Wdl.LOSS, Wdl.BLESSED_LOSS, Wdl.DRAW, Wdl.CURSED_WIN, Wdl.WIN);

    private final Tablebases tablebases;
    private long roundedReads;

    TableReader(Tablebases tablebases) {
        this.tablebases = tablebases;
    }

    Wdl result(Board board) {
        int value = read(TableKind.WDL, board, Wdl.UNKNOWN);
        return value < 0 ? Wdl.UNKNOWN : STORED_RESULTS.get(value);
    }

    /** Returns {@link DistanceScale#extraPlies} for a won or lost position, {@link #NO_TABLE} or {@link #OTHER_SIDE}. */
    int extraPlies(Board board, Wdl result) {
        return read(TableKind.DTZ, board, result);
    }

    /** Counts the distances read so far that may be a ply short. */
    long roundedReads() {
        return roundedReads;
    }

    private int read(TableKind kind, Board board, Wdl result) {
        TableFile file = tablebases.catalog(kind).fileFor(board);
        Table table = file == null ? null : file.table();
        if (file == null || table == null) {
            return NO_TABLE;
        }
        int view = table.view(board);
        Section section = table.section(board, view);
        if (section == null) {
            return OTHER_SIDE;
        }
        try {
            int value = section.values().get(section.layout().index(board, view));
            if (kind == TableKind.WDL) {
                require(value < STORED_RESULTS.size(), "it holds a value that is no result");
                return value;
            }
            boolean winning = result.sign() > 0;
            roundedReads += section.scale().isRounded(winning, result.isDrawnByFiftyMoves()) ? 1 : 0;
            return section.scale().extraPlies(value, winning, result.isDrawnByFiftyMoves());
        } catch (DamagedTableException damage) {
            file.giveUp(damage);
            return NO_TABLE;
        }
    }
}
