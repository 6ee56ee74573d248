package kancil.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import kancil.cli.book.BookCommand;
import kancil.cli.check.BenchCommand;
import kancil.cli.check.PerftCommand;
import kancil.cli.option.Streams;
import kancil.cli.option.Usage;
import kancil.cli.study.AnalyzeCommand;
import kancil.cli.study.AnnotateCommand;
import kancil.cli.study.PuzzlesCommand;
import kancil.cli.study.SolveCommand;
import kancil.cli.train.DatagenCommand;
import kancil.cli.train.FitWdlCommand;
import kancil.cli.train.GenfensCommand;
import kancil.cli.train.ImportCommand;
import kancil.cli.train.SpsaCommand;
import kancil.cli.train.TrainCommand;
import kancil.cli.train.TuneCommand;
import kancil.console.data.UserData;
import kancil.console.session.ConsoleEnvironment;
import kancil.engine.SearchFailedException;
import kancil.io.FileTrouble;
import kancil.io.InputFile;
import kancil.io.OutputFile;
import kancil.io.UserPath;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The root of the command line. */
@Command(
        name = "kancil",
        description = "A chess engine. With no command it plays at the terminal, or speaks UCI or XBoard.",
        sortOptions = false,
        subcommands = {
            // This comment makes the formatter keep one command to a line.
            BenchCommand.class,
            BookCommand.class,
            PerftCommand.class,
            AnalyzeCommand.class,
            SolveCommand.class,
            AnnotateCommand.class,
            PuzzlesCommand.class,
            DatagenCommand.class,
            TuneCommand.class,
            TrainCommand.class,
            FitWdlCommand.class,
            ImportCommand.class,
            GenfensCommand.class,
            SpsaCommand.class,
        })
final class KancilCommand implements Callable<Integer>, Streams {
    static final int FAILED = 1;

    private final Host host;
    private final StandardStreams streams;

    @Spec
    private CommandSpec spec;

    @Mixin
    private GnuFlags flags;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-v", "-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private KancilCommand(Host host, StandardStreams streams) {
        this.host = host;
        this.streams = streams;
    }

    static String usage() {
        return commandLine(Host.system(), StandardStreams.system()).getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    static int execute(String[] args, Host host, StandardStreams streams) {
        PrintWriter err = streams.messages();
        int exitCode = commandLine(host, streams)
                .setOut(streams.results())
                .setErr(err)
                .setExpandAtFiles(false)
                .setExecutionStrategy(KancilCommand::run)
                .setExecutionExceptionHandler(KancilCommand::reportFailure)
                .execute(GenfensCommand.withWordsParted(args));
        err.flush();
        return exitCode;
    }

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        if (flags.bookGames().isEmpty()) {
            return Dialogue.hold(host, flags.startup(spec), streams.answers(), err);
        }
        UserData userData = new UserData(host.console().get().dataFolder());
        out.println(userData.addToBook(flags.bookGames().get(), flags.dialect(), err::println));
        return 0;
    }

    @Override
    public InputFile input(String argument) {
        return streams.input(argument);
    }

    @Override
    public OutputFile output(String argument) {
        return streams.output(argument);
    }

    @Override
    public boolean isTerminal() {
        return host.console().get().seat() == ConsoleEnvironment.Seat.COLOR_TERMINAL;
    }

    private static CommandLine commandLine(Host host, StandardStreams streams) {
        CommandLine root = new CommandLine(new KancilCommand(host, streams))
                .registerConverter(Path.class, UserPath::of)
                .registerConverter(InputFile.class, streams::input)
                .registerConverter(OutputFile.class, streams::output);
        root.getCommandSpec().versionProvider(new VersionLines());
        return root;
    }

    private static int run(CommandLine.ParseResult parsed) {
        boolean hasFlags = parsed.matchedOptions().stream().anyMatch(flag -> !flag.usageHelp() && !flag.versionHelp());
        Usage.require(parsed.commandSpec(), !(hasFlags && parsed.hasSubcommand()), "Give either flags or a command");
        try {
            int exitCode = new CommandLine.RunLast().execute(parsed);
            parsed.commandSpec().commandLine().getOut().flush();
            return exitCode;
        } catch (RuntimeException | OutOfMemoryError failure) {
            // These come wrapped if another thread met them.
            PrintWriter err = parsed.commandSpec().commandLine().getErr();
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof OutOfMemoryError) {
                    err.println("kancil: out of memory; give Java more with -Xmx, as in java -Xmx8g -jar kancil.jar");
                    return FAILED;
                }
                if (cause instanceof UncheckedIOException trouble) {
                    err.println("kancil: " + FileTrouble.describe(requireNonNull(trouble.getCause())));
                    return FAILED;
                }
            }
            throw failure;
        }
    }

    // Bad input, file trouble and a failed search get one line; anything else is our fault and keeps its stack trace.
    private static int reportFailure(Exception failure, CommandLine command, CommandLine.ParseResult parsed)
            throws Exception {
        if (failure instanceof IOException trouble) {
            command.getErr().println("kancil: " + FileTrouble.describe(trouble));
        } else if (failure instanceof IllegalArgumentException || failure instanceof SearchFailedException) {
            command.getErr().println("kancil: " + failure.getMessage());
        } else {
            throw failure;
        }
        return FAILED;
    }
}
