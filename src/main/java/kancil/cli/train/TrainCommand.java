package kancil.cli.train;

import static kancil.cli.option.Usage.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import kancil.cli.option.PositiveInt;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.NetworkFile;
import kancil.eval.nnue.Shape;
import kancil.io.UserPath;
import kancil.train.data.DataReader;
import kancil.train.network.Checkpoint;
import kancil.train.network.Dataset;
import kancil.train.network.FloatNetwork;
import kancil.train.network.Objective;
import kancil.train.network.RunFiles;
import kancil.train.network.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "train", description = "Train a network on data from datagen.", sortOptions = false)
public final class TrainCommand implements Callable<Integer> {
    private static final Shape DEFAULT_SHAPE = new Shape(256, 1, 8);

    /** The value of {@code --from} that names the network in the jar. */
    private static final String SHIPPED = "default";

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DATA", arity = "1..*", description = "Training data files.")
    private List<Path> data;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The network; FILE.checkpoint and the loss plot FILE.svg go beside it.")
    private Path output;

    @Option(names = "--from", paramLabel = "NETWORK", description = "Go on from this network; 'default' is the jar's.")
    private @Nullable String from;

    @Option(names = "--resume", description = "Go on from FILE.checkpoint, where the same command was interrupted.")
    private boolean resume;

    @Option(names = "--width", paramLabel = "N", description = "A multiple of 32. Default: 256, or as --from has.")
    private @Nullable Integer width;

    @Option(
            names = "--threat-width",
            paramLabel = "N",
            description = "How much of the width sees threats: a multiple of 128. Default: 0, or as --from has.")
    private @Nullable Integer threatWidth;

    @Option(names = "--motifs", description = "Beside the threats, see passed pawns, pins, safe checks and the like.")
    private boolean motifs;

    @Option(
            names = "--hidden",
            paramLabel = "N",
            description = "Neurons of a hidden layer: a multiple of 16. Default: 0, or as --from has.")
    private @Nullable Integer hidden;

    @Option(names = "--king-buckets", paramLabel = "N", description = "1, 2, 4 or 8. Default: 1, or as --from has.")
    private @Nullable Integer kingBuckets;

    @Option(names = "--output-buckets", paramLabel = "N", description = "1, 2, 4 or 8. Default: 8, or as --from has.")
    private @Nullable Integer outputBuckets;

    @Option(names = "--epochs", paramLabel = "X", description = "Passes over the data. Default: ${DEFAULT-VALUE}.")
    private double epochs = 10;

    @Option(
            names = "--batch",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Default: ${DEFAULT-VALUE}.")
    private int batch = 8192;

    @Option(names = "--rate", paramLabel = "X", description = "The first learning rate. Default: ${DEFAULT-VALUE}.")
    private double rate = 0.001;

    @Option(
            names = "--result-weight",
            paramLabel = "X",
            description = "The game result's share of the target, from 0 (the default) to 1.")
    private float resultWeight;

    @Option(
            names = "--kinship",
            paramLabel = "X",
            description = "How alike the errors of one position's branches are, from 0 (the default) to below 1.")
    private float kinship;

    @Option(
            names = "--focus",
            paramLabel = "X",
            description = "How much more the close positions count, from 0 (the default) to 1.")
    private float focus;

    @Option(
            names = "--pooling",
            paramLabel = "X",
            description = "A weight decay that draws related rows together. Default: 0.")
    private float pooling;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Default: ${DEFAULT-VALUE}.")
    private int threads = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Override
    public Integer call() throws IOException {
        require(spec, epochs > 0 && rate > 0 && rate <= 1, "--epochs must be above 0, and --rate between 0 and 1");
        require(spec, resultWeight >= 0 && resultWeight <= 1, "--result-weight must be from 0 to 1");
        require(spec, kinship >= 0 && kinship < 1, "--kinship must be from 0 to below 1");
        require(spec, focus >= 0 && focus <= 1, "--focus must be from 0 to 1");
        require(spec, pooling >= 0, "--pooling must be 0 or more");
        RunFiles files = new RunFiles(output);
        for (Path file : files.all()) {
            require(spec, resume || Files.notExists(file), file + " exists: choose another name, or --resume its run");
        }
        for (Path file : data) {
            require(
                    spec,
                    resultWeight == 0 || !DataReader.hasBranches(file),
                    "--result-weight needs data made without --branches, unlike " + file);
        }
        require(
                spec,
                Files.isDirectory(output.toAbsolutePath().resolveSibling("")),
                "the folder of " + output + " does not exist");
        Checkpoint start = resume ? resumed(files) : new Checkpoint(firstModel());
        try (Dataset dataset = Dataset.open(data)) {
            long positions = Math.max(1, Math.round(epochs * dataset.positions()));
            Objective objective = new Objective(resultWeight, kinship, focus);
            Trainer.Plan plan = new Trainer.Plan(positions, batch, rate, pooling, objective, threads, seed);
            double loss = new Trainer(plan, dataset, start, spec.commandLine().getErr()::println).run(files);

            spec.commandLine()
                    .getOut()
                    .printf(
                            Locale.ROOT,
                            "%s: %s from %d positions, validation loss %.6f%n",
                            output,
                            start.shape(),
                            dataset.positions(),
                            loss);
        }
        return 0;
    }

    private Checkpoint resumed(RunFiles files) throws IOException {
        Checkpoint saved = Checkpoint.read(files.checkpoint());
        Shape asked = shapeBasedOn(from == null ? saved.shape() : network(from).shape());
        require(
                spec,
                asked.equals(saved.shape()),
                "the run to resume trains " + saved.shape() + ", but the options ask for " + asked);
        return saved;
    }

    private FloatNetwork firstModel() throws IOException {
        if (from == null) {
            return FloatNetwork.random(shapeBasedOn(DEFAULT_SHAPE), seed);
        }
        Network earlier = network(from);
        try {
            return FloatNetwork.of(earlier).grownTo(shapeBasedOn(earlier.shape()), seed);
        } catch (IllegalArgumentException smaller) {
            throw new ParameterException(spec.commandLine(), smaller.getMessage(), smaller);
        }
    }

    private static Network network(String name) throws IOException {
        return name.equals(SHIPPED) ? NetworkFile.shipped() : NetworkFile.read(UserPath.of(name));
    }

    private Shape shapeBasedOn(Shape base) {
        try {
            return new Shape(
                    width == null ? base.width() : width,
                    kingBuckets == null ? base.kingBuckets() : kingBuckets,
                    outputBuckets == null ? base.outputBuckets() : outputBuckets,
                    threatWidth == null ? base.threatWidth() : threatWidth,
                    motifs || base.motifs(),
                    hidden == null ? base.hidden() : hidden);
        } catch (IllegalArgumentException wrong) {
            throw new ParameterException(spec.commandLine(), wrong.getMessage(), wrong);
        }
    }
}
