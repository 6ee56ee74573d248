package kancil.io;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that Kancil keeps for a user. One that it cannot read may be a later Kancil's, or worth mending. */
public final class StoredFile {
    private StoredFile() {}

    /** Moves a file out of the way under a free name, and returns a notice that says why and where. */
    public static String setAside(Path file, String cause) throws IOException {
        for (int number = 1; ; number++) {
            Path aside = file.resolveSibling(file.getFileName() + ".unreadable-" + number);
            try {
                Files.move(file, aside);
                return file + " cannot be read (" + cause + "), and is set aside as " + aside.getFileName();
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }
}
