package kancil.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;

/** Reads a path as a person types it. */
public final class UserPath {
    private UserPath() {}

    /**
     * A leading {@code ~} is the home folder, as in a shell.
     *
     * @throws IllegalArgumentException with the cause, if no file can have this name
     */
    public static Path of(String typed) {
        boolean fromHome = typed.equals("~") || typed.startsWith("~/") || typed.startsWith("~" + File.separator);
        String shown = Printable.of(typed);
        try {
            Path path = fromHome ? Path.of(home(System.getenv()), typed.substring(1)) : Path.of(typed);
            if (typed.indexOf('\ufffd') >= 0 && !Files.exists(path)) {
                throw new IllegalArgumentException(
                        shown + " was not sent in the encoding UTF-8; use a name with only ASCII letters");
            }
            return path;
        } catch (InvalidPathException unusable) {
            boolean isLocale = !US_ASCII.newEncoder().canEncode(typed) && File.separatorChar == '/';
            throw new IllegalArgumentException(
                    shown + (isLocale ? " cannot be named in this locale; set LANG=C.UTF-8" : " is not a file name"),
                    unusable);
        }
    }

    /** Returns {@code HOME}, which Java's own {@code user.home} ignores, or else that. */
    public static String home(Map<String, String> environment) {
        String home = environment.getOrDefault("HOME", "");
        return home.isEmpty() ? System.getProperty("user.home") : home;
    }
}
