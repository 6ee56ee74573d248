package kancil.cli.study;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import kancil.cli.option.AnalystOptions;
import kancil.cli.option.DialectOptions;
import kancil.cli.option.Usage;
import kancil.io.Count;
import kancil.io.InputFile;
import kancil.io.OutputFile;
import kancil.study.Coach;
import kancil.study.batch.AnnotationJob;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "annotate",
        description = "Write games back with scores, marks, better lines and accuracy.",
        sortOptions = false)
public final class AnnotateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "IN.pgn", arity = "1..*", description = "The games; - is the standard input.")
    private List<InputFile> inputs;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.pgn",
            defaultValue = "-",
            description = "Replaced only once all games are done. Default: the standard output.")
    private OutputFile output;

    @Option(names = "--player", paramLabel = "NAME", description = "Judge only this player, and copy the other games.")
    private @Nullable String player;

    @Option(names = "--resume", description = "Go on from the games that an interrupted run has finished.")
    private boolean resumes;

    @Option(names = "--json-file", paramLabel = "FILE", description = "Also write each move's figures, a game a line.")
    private @Nullable OutputFile figures;

    @Mixin
    private AnalystOptions analysts;

    @Mixin
    private DialectOptions written;

    @Override
    public Integer call() throws IOException {
        Usage.require(spec, !resumes || output.file().isPresent(), "--resume needs a file to write, with -o");
        if (figures != null) {
            Usage.require(
                    spec, !figures.toString().equals(output.toString()), "The games and the figures need a place each");
            for (InputFile input : inputs) {
                Usage.require(spec, !figures.replaces(input), "The figures would replace the games in " + input);
            }
        }
        PrintWriter out = Usage.besides(figures != null && figures.isStandard() ? figures : output, spec);
        PrintWriter err = spec.commandLine().getErr();
        AnnotationJob.Plan plan = new AnnotationJob.Plan(
                inputs,
                written.dialect(),
                output,
                Optional.ofNullable(figures),
                Optional.ofNullable(player),
                resumes,
                analysts.settings());
        try (AnalystOptions.Team team = analysts.start(Coach.USUAL_LIMITS, err::println)) {
            AnnotationJob job = new AnnotationJob(plan, team.analysts(), out::println, err::println);
            int games = job.run();
            if (games == 0) {
                err.println("kancil: no game to annotate in "
                        + inputs.stream().map(InputFile::toString).collect(Collectors.joining(", ")));
                return ExitCode.SOFTWARE;
            }
            job.table().forEach(err::println);
            out.println("annotated " + Count.of(games, "game") + " into " + output);
            return ExitCode.OK;
        }
    }
}
