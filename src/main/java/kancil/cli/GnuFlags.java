package kancil.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kancil.cli.Startup.Language;
import kancil.cli.option.DialectOptions;
import kancil.cli.option.PositiveInt;
import kancil.cli.option.Usage;
import kancil.engine.Options;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The flags of GNU Chess, and ours for the terminal game. */
final class GnuFlags {
    @Option(
            names = {"-x", "--xboard", "xboard"},
            description = "Speak XBoard's protocol from the start.")
    private boolean xboard;

    @Option(
            names = {"-u", "--uci"},
            description = "Speak UCI from the start.")
    private boolean uci;

    @Option(
            names = {"-g", "--graphic"},
            description = "Open the board at once.")
    private boolean graphic;

    @Option(
            names = {"-p", "--post", "post"},
            description = "Show the thinking.")
    private boolean post;

    @Option(
            names = {"-e", "--easy"},
            description = "Do not think on the opponent's time.")
    private boolean easy;

    @Option(
            names = {"-m", "--manual"},
            description = "Move for both sides yourself.")
    private boolean manual;

    @Option(
            names = {"-M", "--memory"},
            paramLabel = "MB",
            description = "Size the transposition table.")
    private @Nullable String megabytes;

    @Option(
            names = {"-s", "--hashsize"},
            paramLabel = "SLOTS",
            converter = PositiveInt.class,
            description = "Size the transposition table in entries.")
    private @Nullable Integer slots;

    @Option(names = "--pawnhash", paramLabel = "MB", description = "Size the pawn table.")
    private @Nullable String pawnMegabytes;

    @Option(
            names = {"-a", "--addbook"},
            paramLabel = "FILE",
            description = "Merge PGN games into your book, and end.")
    private @Nullable InputFile bookGames;

    @Mixin
    private DialectOptions written;

    @Option(
            names = {"-q", "--quiet", "--silent"},
            description = "No banner, and no diagram after each move.")
    private boolean quiet;

    @Option(names = "--elo", paramLabel = "N", description = "Play at the terminal, at about this rating.")
    private @Nullable String elo;

    @Option(names = "--side", paramLabel = "white|black", description = "Play at the terminal, with this colour.")
    private @Nullable String side;

    @Option(
            names = "--level",
            paramLabel = "10+5",
            description = "Play at the terminal, with these minutes, and seconds for each move.")
    private @Nullable String level;

    Dialect dialect() {
        return written.dialect();
    }

    Optional<InputFile> bookGames() {
        return Optional.ofNullable(bookGames);
    }

    Startup startup(CommandSpec command) {
        Usage.require(command, !(xboard && uci), "Give either --xboard or --uci");
        Usage.require(command, megabytes == null || slots == null, "Give either --memory or --hashsize");
        Usage.require(
                command,
                !(xboard || uci) || !setsUpGame(),
                "--elo, --side and --level are for the terminal game; a GUI has its own");
        Usage.require(command, side == null || side.matches("(?i)white|black"), "--side is white or black");
        Usage.require(
                command,
                level == null || level.matches("[0-9.:]*[1-9][0-9.:]*\\+[0-9.]+"),
                "--level is minutes and seconds, as in 10+5");
        Map<kancil.engine.Option<?>, String> options = new HashMap<>();
        if (megabytes != null) {
            options.put(Options.HASH, megabytes);
        }
        if (slots != null) {
            options.put(Options.HASH, String.valueOf(Options.hashMegabytesFor(slots)));
        }
        if (pawnMegabytes != null) {
            options.put(Options.PAWN_HASH, pawnMegabytes);
        }
        try {
            options.forEach(kancil.engine.Option::parse);
            Stream.ofNullable(elo).forEach(Options.ELO::parse);
        } catch (IllegalArgumentException refused) {
            throw new ParameterException(command.commandLine(), refused.getMessage(), refused);
        }
        return new Startup(language(), options, presets(), quiet);
    }

    private Optional<Language> language() {
        if (xboard || uci) {
            return Optional.of(xboard ? Language.XBOARD : Language.UCI);
        }
        return graphic || setsUpGame() ? Optional.of(Language.CONSOLE) : Optional.empty();
    }

    private List<String> presets() {
        List<String> presets = new ArrayList<>();
        Stream.ofNullable(elo).forEach(rating -> presets.add("elo " + rating));
        Stream.ofNullable(level).forEach(clock -> presets.add("level " + clock));
        Stream.ofNullable(side).forEach(color -> presets.add("side " + color));
        if (post) {
            presets.add("post");
        }
        if (easy) {
            presets.add("easy");
        }
        if (manual) {
            presets.add("force");
        }
        return presets;
    }

    private boolean setsUpGame() {
        return elo != null || side != null || level != null;
    }
}
