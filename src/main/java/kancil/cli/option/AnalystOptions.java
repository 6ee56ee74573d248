package kancil.cli.option;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.search.Limits;
import kancil.study.Analyst;
import kancil.study.Coach;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The engines of a job that works on several games at once. */
public final class AnalystOptions {
    private static final int MOST_THREADS = 1024;

    /** An engine for each thread. */
    public record Team(List<Engine> engines, List<Analyst> analysts) implements AutoCloseable {
        @Override
        public void close() {
            engines.forEach(Engine::close);
        }
    }

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Work on N games at once.")
    private int threads = 1;

    @Mixin
    private LimitOptions effort;

    @Mixin
    private EngineOptions options;

    public Team start(Limits usual, Consumer<String> notices) {
        Usage.require(command, threads <= MOST_THREADS, "--threads must be at most " + MOST_THREADS);
        List<Engine> engines = new ArrayList<>();
        while (engines.size() < threads) {
            Engine engine = options.start(notices);
            if (!options.sets(Options.HASH)) {
                engine.setValue(Options.HASH, Coach.USUAL_HASH_MEGABYTES);
            }
            engines.add(engine);
        }
        return new Team(
                engines,
                engines.stream().map(engine -> effort.analyst(engine, usual)).toList());
    }

    /** Names all that bears on the results, which the number of threads does not. */
    public String settings() {
        return Engine.VERSION + " " + effort.limitsOr(Coach.USUAL_LIMITS) + " " + options.values();
    }
}
