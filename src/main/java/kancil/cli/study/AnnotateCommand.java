package kancil.cli.study;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import kancil.cli.option.EngineOptions;
import kancil.cli.option.LimitOptions;
import kancil.engine.Engine;
import kancil.study.Annotator;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "annotate", description = "Write games back with scores, marks, better lines and accuracy.")
public final class AnnotateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "IN.pgn", description = "The games.")
    private Path input;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.pgn",
            required = true,
            description = "Replaced only once all games are done.")
    private Path output;

    @ArgGroup(exclusive = false, multiplicity = "1")
    private LimitOptions effort;

    @Mixin
    private EngineOptions options;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        try (Engine engine = options.start(err::println)) {
            int games = new Annotator(effort.analyst(engine), out::println).annotate(input, output, err::println);
            out.println("annotated " + games + (games == 1 ? " game" : " games") + " into " + output);
        }
        return 0;
    }
}
