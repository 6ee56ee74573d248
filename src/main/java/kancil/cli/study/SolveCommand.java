package kancil.cli.study;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import kancil.cli.option.DialectOptions;
import kancil.cli.option.EngineOptions;
import kancil.cli.option.LimitOptions;
import kancil.engine.Engine;
import kancil.io.InputFile;
import kancil.study.Coach;
import kancil.study.Solver;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "solve", description = "Search each position of a test suite, and count those that meet bm, am and dm.")
public final class SolveCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE.epd", description = "The suite.")
    private InputFile suite;

    @Mixin
    private DialectOptions written;

    @ArgGroup(exclusive = false, multiplicity = "1")
    private LimitOptions effort;

    @Mixin
    private EngineOptions options;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        try (Engine engine = options.start(err::println)) {
            Solver solver = new Solver(effort.analyst(engine, Coach.USUAL_LIMITS), out::println, err::println);
            out.println(solver.solve(suite, written.dialect(), engine.variant()).summary());
        }
        return 0;
    }
}
