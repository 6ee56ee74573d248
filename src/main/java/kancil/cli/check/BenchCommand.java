package kancil.cli.check;

import kancil.cli.option.EngineOptions;
import kancil.cli.option.PositiveInt;
import kancil.engine.Bench;
import kancil.engine.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "bench", description = "Search fixed positions on one thread, and print the node count and speed.")
public final class BenchCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "DEPTH",
            arity = "0..1",
            converter = PositiveInt.class,
            description = "Default: ${DEFAULT-VALUE}.")
    private int depth = Bench.DEFAULT_DEPTH;

    @Mixin
    private EngineOptions options;

    @Override
    public void run() {
        try (Engine engine = options.start(spec.commandLine().getErr()::println)) {
            // A small bench is run for its count; the speed of a full one must not depend on a cold JIT.
            if (depth >= Bench.DEFAULT_DEPTH) {
                engine.warmUp();
            }
            spec.commandLine().getOut().println(engine.bench(depth).summary());
        }
    }
}
