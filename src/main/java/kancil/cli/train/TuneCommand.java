package kancil.cli.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kancil.cli.option.Usage.require;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import kancil.cli.option.PositiveInt;
import kancil.cli.option.Usage;
import kancil.io.InputFile;
import kancil.io.OutputFile;
import kancil.train.data.DataReader;
import kancil.train.tune.Tuner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "tune", description = "Fit the classical evaluation's weights to training data.", sortOptions = false)
public final class TuneCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DATA", arity = "1..*", description = "Files made by datagen.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The weights file to write.")
    private OutputFile output;

    @Option(
            names = "--positions",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "About how many to draw from the data. Default: ${DEFAULT-VALUE}.")
    private int positions = 2_000_000;

    @Option(
            names = "--epochs",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Passes over the positions. Default: ${DEFAULT-VALUE}.")
    private int epochs = 10;

    @Option(
            names = "--results",
            paramLabel = "PERCENT",
            description = "Share of the game's result in the target; the rest is the score. Default: ${DEFAULT-VALUE}.")
    private int resultPercent;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Override
    public Integer call() throws IOException {
        require(spec, resultPercent >= 0 && resultPercent <= 100, "--results must be from 0 to 100");
        for (Path file : files) {
            require(spec, !output.replaces(InputFile.of(file)), "The weights would replace the data in " + file);
            require(
                    spec,
                    resultPercent == 0 || !DataReader.hasBranches(file),
                    "--results needs data made without --branches, unlike " + file);
        }
        Tuner.Plan plan = new Tuner.Plan(positions, epochs, resultPercent / 100.0, seed);
        // The fit runs inside the write, so that a bad output path is found before the work and not after it.
        output.write("txt", out -> out.write(fit(plan).getBytes(UTF_8)));
        return 0;
    }

    private String fit(Tuner.Plan plan) throws IOException {
        Tuner.Fit fit = Tuner.fit(files, plan, spec.commandLine().getErr()::println);
        PrintWriter out = Usage.besides(output, spec);
        out.println(fit.positions() + " positions from " + fit.games() + " games");
        out.println(describe("plain", fit.before()));
        out.println(describe("fitted", fit.after()));
        return fit.weights().format();
    }

    private static String describe(String weights, Tuner.Loss loss) {
        return String.format(
                Locale.ROOT,
                "%s weights: loss %.6f in training, %.6f held out",
                weights,
                loss.training(),
                loss.heldOut());
    }
}
