package kancil.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kancil.engine.Option;

/**
 * How a dialogue begins.
 *
 * @param language empty if the input is to choose
 * @param presets commands of the terminal game; XBoard's protocol knows those without arguments
 */
record Startup(Optional<Language> language, Map<Option<?>, String> options, List<String> presets, boolean quiet) {
    enum Language {
        UCI,
        XBOARD,
        CONSOLE
    }

    /** Reads the few command lines that GUIs use, which need no parser. */
    static Optional<Startup> ofGui(String... args) {
        return switch (String.join(" ", args)) {
            case "" -> Optional.of(plain(Optional.empty()));
            case "-u", "--uci" -> Optional.of(plain(Optional.of(Language.UCI)));
            case "-x", "--xboard", "xboard" -> Optional.of(plain(Optional.of(Language.XBOARD)));
            default -> Optional.empty();
        };
    }

    List<String> presetsFor(Language chosen) {
        return presets.stream()
                .filter(line -> chosen == Language.CONSOLE || !line.contains(" "))
                .toList();
    }

    private static Startup plain(Optional<Language> language) {
        return new Startup(language, Map.of(), List.of(), false);
    }
}
