package kancil.cli.option;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import kancil.engine.Engine;
import kancil.engine.Options;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Lets a subcommand set any engine option. */
public final class EngineOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--option", paramLabel = "NAME=VALUE", description = "Set an engine option; may be repeated.")
    private Map<String, String> values = new LinkedHashMap<>();

    public Map<String, String> values() {
        return values;
    }

    boolean sets(kancil.engine.Option<?> option) {
        return values.keySet().stream().map(Options::require).anyMatch(option::equals);
    }

    /** Refuses, as wrong usage, what is no option of Kancil's or no value for it. */
    public void check() {
        try {
            values.forEach((name, value) -> Options.require(name).parse(value));
        } catch (IllegalArgumentException refused) {
            throw new ParameterException(command.commandLine(), refused.getMessage(), refused);
        }
    }

    /** Returns a new engine with the options set. */
    public Engine start(Consumer<String> notices) {
        check();
        Engine engine = new Engine(notices);
        values.forEach((name, value) -> engine.set(Options.require(name), value));
        return engine;
    }
}
