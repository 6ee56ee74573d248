package kancil.xboard;

import java.io.File;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import kancil.engine.Engine;
import kancil.engine.Option;
import kancil.engine.Options;
import kancil.io.Words;

/** Declares the features and options, and obeys the commands that set options. */
final class Features {
    /** XBoard's interrupt signal would end the JVM, hence {@code sigint=0}. */
    private static final List<String> FIXED = List.of(
            "ping=1 setboard=1 usermove=1 playother=1 colors=0 sigint=0 sigterm=0 san=0 time=1 draw=1 reuse=1",
            "analyze=1 name=1 ics=1 nps=1 memory=1 smp=1 exclude=1 highlight=1 debug=1",
            "variants=\"normal,fischerandom\" egt=\"syzygy\"");

    /** The options that the protocol has commands for, or no use for. */
    private static final Set<Option<?>> UNLISTED = Set.of(
            Options.HASH, Options.THREADS, Options.PONDER, Options.CHESS960, Options.SYZYGY_PATH, Options.SHOW_WDL);

    private final Engine engine;
    private final Adjudication adjudication;
    private final Output out;

    /** What {@code memory} allows for all tables together; 0 until it is given. */
    private int totalMegabytes;

    Features(Engine engine, Adjudication adjudication, Output out) {
        this.engine = engine;
        this.adjudication = adjudication;
        this.out = out;
    }

    void declare() {
        out.line("feature myname=\"" + Engine.NAME + " " + Engine.VERSION + "\"");
        FIXED.forEach(features -> out.line("feature " + features));
        for (Option<?> option : Options.ALL) {
            if (!UNLISTED.contains(option)) {
                declare(option, engine.get(option));
            }
        }
        declare(Adjudication.RESIGN, Adjudication.RESIGN.defaultValue());
        declare(Adjudication.RESIGN_SCORE, Adjudication.RESIGN_SCORE.defaultValue());
    }

    /** Obeys {@code option NAME=VALUE}. */
    void set(String setting) {
        String[] parts = setting.split("=", 2);
        String name = parts[0].strip();
        String value = parts.length > 1 ? parts[1].strip() : "";
        try {
            if (name.equalsIgnoreCase(Adjudication.RESIGN.name())) {
                adjudication.setResign(value);
            } else if (name.equalsIgnoreCase(Adjudication.RESIGN_SCORE.name())) {
                adjudication.setResignScore(value);
            } else {
                setEngineOption(name, value);
            }
        } catch (IllegalArgumentException refused) {
            out.tellUserError(String.valueOf(refused.getMessage()));
        }
    }

    void setMemory(int megabytes) {
        totalMegabytes = Math.max(1, megabytes);
        shareMemory();
    }

    void setCores(int cores) {
        setNearest(Options.THREADS, cores);
        shareMemory();
    }

    /** Obeys {@code egtpath TYPE PATH}. */
    void setTablebases(Words words) {
        if (!words.next().equals("syzygy")) {
            throw new CommandException("unsupported tablebases");
        }
        // XBoard sends a folder from its stock settings unasked, so a missing one is not worth a dialog.
        String folder = words.rest();
        boolean isMissing = !folder.isEmpty() && !folder.contains(File.pathSeparator) && !new File(folder).exists();
        if (isMissing) {
            out.comment(folder + " does not exist, so no tablebases are used");
        }
        engine.set(Options.SYZYGY_PATH, isMissing ? "" : folder);
    }

    private void setEngineOption(String name, String value) {
        Option<?> option = Options.require(name);
        engine.set(option, value);
        if (option.equals(Options.PAWN_HASH)) {
            shareMemory();
        }
    }

    private void shareMemory() {
        if (totalMegabytes > 0) {
            setNearest(Options.HASH, totalMegabytes - engine.get(Options.THREADS) * engine.get(Options.PAWN_HASH));
        }
    }

    // These commands give an allowance, so one that is out of range is no mistake.
    private void setNearest(Option.Spin option, int value) {
        engine.set(option, String.valueOf(Math.max(option.least(), Math.min(option.greatest(), value))));
    }

    // python-chess cuts a name at its first space.
    private void declare(Option<?> option, Object value) {
        out.line("feature option=\"" + option.name().replace(" ", "") + " " + control(option, value) + "\"");
    }

    private static String control(Option<?> option, Object value) {
        if (option instanceof Option.Check) {
            return "-check " + (value.equals(true) ? 1 : 0);
        }
        if (option instanceof Option.Spin spin) {
            return "-spin " + value + " " + spin.least() + " " + spin.greatest();
        }
        if (option instanceof Option.Choice choice) {
            return choice.choices().stream()
                    .map(word -> word.equals(value) ? "*" + word : word)
                    .collect(Collectors.joining(" /// ", "-combo ", ""));
        }
        if (option instanceof Option.Location location) {
            // The protocol has no way to escape a quote.
            return (location.isFolder() ? "-path " : "-file ")
                    + value.toString().replace('"', '\'');
        }
        return "-button";
    }
}
