package kancil.cli.option;

import java.io.PrintWriter;
import kancil.io.OutputFile;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** What picocli cannot work out from the arguments by itself. */
public final class Usage {
    private Usage() {}

    public static void require(CommandSpec command, boolean condition, String otherwise) {
        if (!condition) {
            throw new ParameterException(command.commandLine(), otherwise);
        }
    }

    /** Returns where a command's lines go: to the standard output, unless its main result goes there. */
    public static PrintWriter besides(OutputFile result, CommandSpec command) {
        return result.isStandard()
                ? command.commandLine().getErr()
                : command.commandLine().getOut();
    }
}
