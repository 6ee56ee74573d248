package kancil.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import kancil.cli.book.BookCommand;
import kancil.cli.check.BenchCommand;
import kancil.cli.check.PerftCommand;
import kancil.cli.option.Usage;
import kancil.cli.study.AnnotateCommand;
import kancil.cli.study.SolveCommand;
import kancil.cli.train.DatagenCommand;
import kancil.cli.train.FitWdlCommand;
import kancil.cli.train.GenfensCommand;
import kancil.cli.train.ImportCommand;
import kancil.cli.train.SpsaCommand;
import kancil.cli.train.TrainCommand;
import kancil.cli.train.TuneCommand;
import kancil.console.UserData;
import kancil.engine.Engine;
import kancil.engine.SearchFailedException;
import kancil.io.FileTrouble;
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
            SolveCommand.class,
            AnnotateCommand.class,
            DatagenCommand.class,
            TuneCommand.class,
            TrainCommand.class,
            FitWdlCommand.class,
            ImportCommand.class,
            GenfensCommand.class,
            SpsaCommand.class,
        })
final class KancilCommand implements Callable<Integer> {
    static final int FAILED = 1;

    private final Host host;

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

    private KancilCommand(Host host) {
        this.host = host;
    }

    static String usage() {
        return commandLine(Host.system()).getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    static int execute(String[] args, PrintWriter out, PrintWriter err) {
        return execute(args, Host.system(), out, err);
    }

    static int execute(String[] args, Host host, PrintWriter out, PrintWriter err) {
        int exitCode = commandLine(host)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setExecutionStrategy(KancilCommand::run)
                .setExecutionExceptionHandler(KancilCommand::reportFailure)
                .execute(GenfensCommand.withWordsParted(args));
        out.flush();
        err.flush();
        return exitCode;
    }

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        if (flags.bookGames().isEmpty()) {
            return Dialogue.hold(host, flags.startup(spec), out, err);
        }
        UserData userData = new UserData(host.console().get().dataFolder());
        out.println(userData.addToBook(flags.bookGames().get(), err::println));
        return 0;
    }

    private static CommandLine commandLine(Host host) {
        CommandLine root = new CommandLine(new KancilCommand(host));
        root.getCommandSpec().version(Engine.NAME + " " + Engine.VERSION);
        return root;
    }

    private static int run(CommandLine.ParseResult parsed) {
        boolean hasFlags = parsed.matchedOptions().stream().anyMatch(flag -> !flag.usageHelp() && !flag.versionHelp());
        Usage.require(parsed.commandSpec(), !(hasFlags && parsed.hasSubcommand()), "Give either flags or a command");
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (RuntimeException | OutOfMemoryError failure) {
            // It comes wrapped if another thread ran out.
            if (Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                    .noneMatch(OutOfMemoryError.class::isInstance)) {
                throw failure;
            }
            PrintWriter err = parsed.commandSpec().commandLine().getErr();
            err.println("kancil: out of memory; give Java more with -Xmx, as in java -Xmx8g -jar kancil.jar");
            return FAILED;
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
