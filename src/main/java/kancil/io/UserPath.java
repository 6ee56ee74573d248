package kancil.io;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;

/** Reads a path as a person types it. */
public final class UserPath {
    private UserPath() {}

    /** A leading {@code ~} is the home folder, as in a shell. */
    public static Path of(String typed) {
        boolean fromHome = typed.equals("~") || typed.startsWith("~/") || typed.startsWith("~" + File.separator);
        return fromHome ? Path.of(home(System.getenv()), typed.substring(1)) : Path.of(typed);
    }

    /** Returns {@code HOME}, which Java's own {@code user.home} ignores, or else that. */
    public static String home(Map<String, String> environment) {
        String home = environment.getOrDefault("HOME", "");
        return home.isEmpty() ? System.getProperty("user.home") : home;
    }
}
