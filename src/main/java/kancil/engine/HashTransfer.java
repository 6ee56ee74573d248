package kancil.engine;

import java.io.IOException;
import java.nio.file.Path;
import kancil.io.FileTrouble;
import kancil.io.UserPath;
import kancil.search.table.HashFile;

/** One press of {@code Save Hash} or {@code Load Hash}. */
record HashTransfer(Settings settings, boolean saves) {
    HashTransfer {
        if (settings.get(Options.HASH_FILE).isEmpty()) {
            throw new IllegalArgumentException("set HashFile first, to name the file");
        }
    }

    /** Does it on the engine's thread, and returns what to tell the user. */
    String run(SearchResources resources) {
        String name = settings.get(Options.HASH_FILE);
        try {
            Path file = UserPath.of(name);
            if (saves) {
                return resources.save(file)
                        ? "saved the hash table to " + name
                        : "nothing is saved: the hash table is empty";
            }
            HashFile.load(
                    resources.searcherFor(settings).table(),
                    settings.evaluators().identity(),
                    file);
            return "loaded the hash table from " + name;
        } catch (IOException trouble) {
            return FileTrouble.describe(trouble) + (saves ? "; nothing is saved" : "; the hash table stays as it was");
        } catch (IllegalArgumentException unusable) {
            return String.valueOf(unusable.getMessage());
        }
    }
}
