package kancil.console.session;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * What the terminal game takes from the world around it.
 *
 * @param dataFolder where the user's games, book and opponents are kept; it is made when first needed
 * @param calendar dates games, and says when an exercise is due
 * @param usage gives the help of the command line
 */
public record ConsoleEnvironment(
        Seat seat, Path dataFolder, LongSupplier nanoClock, Clock calendar, Supplier<String> usage) {
    /** Who is at the other end. */
    public enum Seat {
        PIPE,
        PLAIN_TERMINAL,
        COLOR_TERMINAL;

        public static Seat of(boolean isTerminal, Map<String, String> environment) {
            if (!isTerminal) {
                return PIPE;
            }
            boolean plain = !environment.getOrDefault("NO_COLOR", "").isEmpty()
                    || environment.getOrDefault("TERM", "").startsWith("dumb");
            return plain ? PLAIN_TERMINAL : COLOR_TERMINAL;
        }
    }

    /** Returns the platform's place for our share of a user's data. */
    public static Path dataFolder(Map<String, String> environment, String system, String home) {
        Path chosen = Path.of(environment.getOrDefault("XDG_DATA_HOME", ""));
        if (chosen.isAbsolute()) {
            return chosen.resolve("kancil");
        }
        if (system.startsWith("Windows")) {
            return Path.of(environment.getOrDefault("APPDATA", home), "kancil");
        }
        String shared = system.startsWith("Mac") ? "Library/Application Support" : ".local/share";
        return Path.of(home, shared, "kancil");
    }
}
