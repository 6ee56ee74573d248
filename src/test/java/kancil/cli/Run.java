package kancil.cli;

import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import kancil.console.ConsoleEnvironment;
import kancil.console.ConsoleEnvironment.Seat;
import kancil.engine.Environment;
import kancil.io.LineReader;
import kancil.support.TestClock;

/** The program, run in this process. */
record Run(int exitCode, String out, String err) {
    static Run of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
        int exitCode = KancilCommand.execute(words, new PrintWriter(out), new PrintWriter(err));
        return new Run(exitCode, out.toString(), err.toString());
    }

    /** Holds a dialogue to the end of its input. All that is said comes as {@link #out}. */
    static Run ofDialogue(String flags, String input, Seat seat, Path dataFolder) {
        Host host = new Host(
                new LineReader(new StringReader(input), "input"),
                new Environment(new TestClock(), Duration.ZERO, 1),
                () -> new ConsoleEnvironment(seat, dataFolder, () -> 0, () -> LocalDate.EPOCH, KancilCommand::usage));
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        int exitCode = KancilCommand.execute(flags.isEmpty() ? new String[0] : flags.split(" "), host, out, out);
        return new Run(exitCode, text.toString().replace("\r", ""), "");
    }
}
