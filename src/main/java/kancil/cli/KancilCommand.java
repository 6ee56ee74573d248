package kancil.cli;

import java.io.IOException;
import java.io.PrintWriter;
import kancil.io.FileTrouble;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The root of the command line. */
@Command(
        name = "kancil",
        description = "A chess engine. With no command it speaks UCI or XBoard, whichever the input asks for.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        subcommands = {
            // One a line.
            BenchCommand.class,
            BookCommand.class,
            PerftCommand.class,
            SolveCommand.class,
            AnnotateCommand.class,
            DatagenCommand.class,
            TuneCommand.class,
            TrainCommand.class,
            FitWdlCommand.class,
        })
final class KancilCommand {
    static final int FAILED = 1;

    static int execute(String[] args, PrintWriter out, PrintWriter err) {
        int exitCode = new CommandLine(new KancilCommand())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler(KancilCommand::reportFailure)
                .execute(args);
        out.flush();
        err.flush();
        return exitCode;
    }

    // Bad input and file trouble get one line; anything else is our fault and keeps its stack trace.
    private static int reportFailure(Exception failure, CommandLine command, CommandLine.ParseResult parsed)
            throws Exception {
        if (failure instanceof IOException trouble) {
            command.getErr().println("kancil: " + FileTrouble.describe(trouble));
        } else if (failure instanceof IllegalArgumentException) {
            command.getErr().println("kancil: " + failure.getMessage());
        } else {
            throw failure;
        }
        return FAILED;
    }
}
