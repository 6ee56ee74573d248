package kancil.syzygy.table;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import kancil.io.FileTrouble;
import kancil.syzygy.file.DamagedTableException;
import kancil.syzygy.file.MappedFile;
import kancil.syzygy.index.MaterialKey;
import org.jspecify.annotations.Nullable;

/** A file that is mapped when first needed and given up, with one notice, at its first fault. */
public final class TableFile {
    private final Path path;
    private final TableKind kind;
    private final MaterialKey material;
    private final int windowBits;
    private final Consumer<String> notices;

    private volatile @Nullable Table table;
    private volatile boolean givenUp;

    TableFile(Path path, TableKind kind, MaterialKey material, int windowBits, Consumer<String> notices) {
        this.path = path;
        this.kind = kind;
        this.material = material;
        this.windowBits = windowBits;
        this.notices = notices;
    }

    MaterialKey material() {
        return material;
    }

    /** Checks what can be checked without opening the file. */
    boolean looksComplete() {
        try {
            if (!TableParser.isPossibleSize(Files.size(path))) {
                giveUp(new DamagedTableException("no complete table has its size"));
            }
        } catch (IOException trouble) {
            giveUp(trouble);
        }
        return !givenUp;
    }

    /** Returns null if the file cannot be used. */
    public @Nullable Table table() {
        if (table == null && !givenUp) {
            load();
        }
        return table;
    }

    public void giveUp(DamagedTableException damage) {
        giveUp("is damaged: " + damage.getMessage());
    }

    private void giveUp(IOException trouble) {
        giveUp("cannot be read: " + FileTrouble.describe(trouble));
    }

    private synchronized void giveUp(String reason) {
        if (!givenUp) {
            givenUp = true;
            table = null;
            notices.accept("Playing on without the Syzygy file " + path + ", which " + reason);
        }
    }

    private synchronized void load() {
        if (table != null || givenUp) {
            return;
        }
        try {
            table = TableParser.parse(new MappedFile(path, windowBits), kind, material);
        } catch (DamagedTableException damage) {
            giveUp(damage);
        } catch (IOException trouble) {
            // An interrupt closes the channel through no fault of the file, so a later probe tries again.
            if (!(trouble instanceof ClosedByInterruptException)) {
                giveUp(trouble);
            }
        }
    }
}
