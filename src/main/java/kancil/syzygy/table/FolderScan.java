package kancil.syzygy.table;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import kancil.io.FileTrouble;
import kancil.io.UserPath;
import kancil.syzygy.index.MaterialKey;

/** Collects table files from folders, by their names and sizes alone. */
public final class FolderScan {
    private static final int FEWEST_MEN = 3;
    private static final int NAMES_IN_NOTICE = 5;

    private record Wanted(TableKind kind, MaterialKey material) {}

    private final int windowBits;
    private final Consumer<String> notices;

    /** Every file that a full set has, by name, the smallest endings first. */
    private final Map<String, Wanted> fullSet = new LinkedHashMap<>();

    private final Set<Wanted> seen = new HashSet<>();
    private final Map<Wanted, TableFile> usable = new HashMap<>();

    public FolderScan(int windowBits, Consumer<String> notices) {
        this.windowBits = windowBits;
        this.notices = notices;
        for (int men = FEWEST_MEN; men <= MaterialKey.MAX_MEN; men++) {
            for (TableKind kind : TableKind.values()) {
                for (MaterialKey material : MaterialKey.endings(men)) {
                    fullSet.put(kind.fileName(material), new Wanted(kind, material));
                }
            }
        }
    }

    /** Adds the tables of a folder, except those that an earlier one had. */
    public void add(String folder) {
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(UserPath.of(folder))) {
            boolean hasTables = false;
            for (Path path : paths) {
                Wanted wanted = fullSet.get(path.getFileName().toString());
                if (wanted != null) {
                    hasTables = true;
                    add(path, wanted);
                }
            }
            if (!hasTables) {
                skip(folder + " holds no .rtbw or .rtbz tables");
            }
        } catch (IOException trouble) {
            skip(FileTrouble.describe(trouble));
        } catch (DirectoryIteratorException trouble) {
            skip(folder + " could not be listed to its end");
        } catch (IllegalArgumentException malformed) {
            skip(String.valueOf(malformed.getMessage()));
        }
    }

    /** Gives one notice if any table is absent that has no more men than the largest one seen. */
    public void reportGaps() {
        int maxMen =
                seen.stream().mapToInt(wanted -> wanted.material().men()).max().orElse(0);
        List<String> absent = new ArrayList<>();
        fullSet.forEach((name, wanted) -> {
            if (wanted.material().men() <= maxMen && !seen.contains(wanted)) {
                absent.add(name);
            }
        });
        if (!absent.isEmpty()) {
            int named = Math.min(absent.size(), NAMES_IN_NOTICE);
            notices.accept("The Syzygy set of up to " + maxMen + " men is partial: it lacks "
                    + String.join(", ", absent.subList(0, named))
                    + (named < absent.size() ? " and " + (absent.size() - named) + " more" : ""));
        }
    }

    public Catalog catalog(TableKind kind) {
        return new Catalog(usable.entrySet().stream()
                .filter(entry -> entry.getKey().kind() == kind)
                .map(Map.Entry::getValue)
                .toList());
    }

    private void add(Path path, Wanted wanted) {
        seen.add(wanted);
        TableFile file = new TableFile(path, wanted.kind(), wanted.material(), windowBits, notices);
        if (!usable.containsKey(wanted) && file.looksComplete()) {
            usable.put(wanted, file);
        }
    }

    private void skip(String reason) {
        notices.accept("Skipping a Syzygy folder: " + reason);
    }
}
