package kancil.cli.train;

import static kancil.cli.option.Usage.require;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import kancil.cli.option.DialectOptions;
import kancil.cli.option.EngineOptions;
import kancil.cli.option.PositiveInt;
import kancil.engine.Options;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.NetworkFile;
import kancil.io.InputFile;
import kancil.train.data.DataWriter;
import kancil.train.datagen.Generator;
import kancil.train.datagen.OpeningFile;
import kancil.train.datagen.Openings;
import kancil.train.datagen.Sampling;
import kancil.train.datagen.SelfTeacher;
import kancil.train.datagen.Teacher;
import kancil.train.datagen.TeacherLimits;
import kancil.train.datagen.UciTeacher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "datagen",
        description = "Make training data by self-play or with a UCI engine as the teacher.",
        sortOptions = false)
public final class DatagenCommand implements Callable<Integer> {
    private static final int DEFAULT_NODES = 5000;
    private static final int MAX_BRANCHES = 64;
    private static final int MOST_OPENINGS = 250_000;
    private static final int MAX_STRIDE = 32;

    /** More open questions than this could fill both pipes, and each side would wait for the other. */
    private static final int MAX_PIPELINE = 32;

    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "Created, or appended to.")
    private Path output;

    @Option(names = "--positions", paramLabel = "N", required = true, description = "Stop when the file holds N.")
    private long positions;

    @Option(names = "--depth", paramLabel = "N", converter = PositiveInt.class, description = "Plies to search.")
    private int depth;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Nodes to search; " + DEFAULT_NODES + " if no depth is given.")
    private int nodes;

    @Option(
            names = "--branches",
            paramLabel = "N",
            description = "Label the positions after the N best moves, not the game's own.")
    private int branches;

    @Option(names = "--shortlist", description = "The guide picks the branches, which is much faster.")
    private boolean shortlists;

    @Option(
            names = "--guide",
            paramLabel = "NETWORK",
            description = "Makes the shortlists and plays between questions. A small one is faster than the jar's.")
    private @Nullable Path guide;

    @Option(
            names = "--stride",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Ask about every Nth ply, and play the others quickly. Default: ${DEFAULT-VALUE}.")
    private int stride = 1;

    @Option(
            names = "--plies",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "End each game after N plies, or after 300.")
    private int plies = Integer.MAX_VALUE;

    @Option(
            names = "--random-plies",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Start each game with at most N random plies.")
    private int randomPlies = Integer.MAX_VALUE;

    @Option(
            names = "--largest-lead",
            paramLabel = "CP",
            converter = PositiveInt.class,
            description = "A side that leads by more plays a worse one of the branches.")
    private int largestLead = Teacher.MATE;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = PositiveInt.class,
            description = "Default: ${DEFAULT-VALUE}.")
    private int threads = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(
            names = "--openings",
            paramLabel = "FILE",
            description = "Start near these FEN or EPD positions, or the ends of these PGN games.")
    private @Nullable InputFile openings;

    @Mixin
    private DialectOptions written;

    @Option(
            names = "--chess960",
            paramLabel = "PERCENT",
            description = "Share of double Chess960 games. Default: ${DEFAULT-VALUE}.")
    private int chess960Percent = 20;

    @Option(names = "--teacher", paramLabel = "PROGRAM", description = "A UCI engine; Kancil itself by default.")
    private @Nullable String teacher;

    @Option(names = "--teacher-arg", paramLabel = "WORD", description = "An argument for the teacher's program.")
    private List<String> teacherArguments = new ArrayList<>();

    @Mixin
    private EngineOptions options;

    @Option(
            names = "--scale",
            paramLabel = "X",
            description = "Multiplies a UCI teacher's centipawns: 1.6 suits Stockfish. Default: ${DEFAULT-VALUE}.")
    private double scale = 1;

    @Option(
            names = "--pipeline",
            paramLabel = "N",
            converter = PositiveInt.class,
            description =
                    "Searches sent ahead to a teacher that queues them, as Stockfish does. Default: ${DEFAULT-VALUE}.")
    private int pipeline = 1;

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            converter = PositiveInt.class,
            description = "How long a UCI teacher may take over one answer. Default: ${DEFAULT-VALUE}.")
    private int patienceSeconds = 60;

    @Override
    public Integer call() throws IOException {
        require(spec, positions > 0, "--positions must be at least 1");
        require(spec, branches >= 0 && branches <= MAX_BRANCHES, "--branches must be from 0 to " + MAX_BRANCHES);
        require(spec, branches > 0 || !shortlists, "--shortlist needs --branches");
        require(spec, pipeline <= MAX_PIPELINE, "--pipeline must be at most " + MAX_PIPELINE);
        require(spec, chess960Percent >= 0 && chess960Percent <= 100, "--chess960 must be from 0 to 100");
        require(spec, stride <= MAX_STRIDE, "--stride must be at most " + MAX_STRIDE);
        require(spec, largestLead <= Teacher.MATE, "--largest-lead must be at most " + Teacher.MATE);
        require(spec, threads <= Options.THREADS.greatest(), "--threads must be at most " + Options.THREADS.greatest());
        require(spec, scale > 0, "--scale must be above 0");
        Openings starts = new Openings(
                openings == null
                        ? List.of()
                        : OpeningFile.sample(openings, written.dialect(), MOST_OPENINGS, seed, this::report),
                chess960Percent,
                randomPlies);
        Teacher.Factory teachers = teachers(starts.needChess960());
        Generator.Plan plan = new Generator.Plan(
                positions,
                seed,
                threads,
                pipeline,
                new Sampling(branches, shortlists, stride, largestLead, plies, guide()),
                starts);
        try (DataWriter writer = DataWriter.open(output)) {
            new Generator(plan, teachers, writer, this::report).run();
            spec.commandLine().getOut().println(output + " holds " + writer.summary());
        }
        return 0;
    }

    private Network guide() throws IOException {
        return guide == null ? NetworkFile.shipped() : NetworkFile.read(guide);
    }

    private Teacher.Factory teachers(boolean chess960) {
        TeacherLimits effort = new TeacherLimits(depth, depth == 0 && nodes == 0 ? DEFAULT_NODES : nodes);
        if (teacher == null) {
            options.check();
            return lines -> new SelfTeacher(options.start(this::report), effort, lines);
        }
        List<String> command = new ArrayList<>(teacherArguments);
        command.add(0, teacher);
        UciTeacher.Settings settings = new UciTeacher.Settings(
                command, options.values(), effort, scale, chess960, Duration.ofSeconds(patienceSeconds));
        return lines -> UciTeacher.start(settings, lines);
    }

    private void report(String line) {
        spec.commandLine().getErr().println(line);
    }
}
