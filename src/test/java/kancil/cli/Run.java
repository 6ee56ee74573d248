package kancil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import kancil.console.session.ConsoleEnvironment;
import kancil.console.session.ConsoleEnvironment.Seat;
import kancil.engine.Environment;
import kancil.io.LineReader;
import kancil.support.TestCalendar;
import kancil.support.TestClock;

/** The program, run in this process. */
record Run(int exitCode, String out, String err) {
    static Run of(Object... arguments) {
        return piped("", arguments);
    }

    static Run piped(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
        StandardStreams streams = new StandardStreams(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        int exitCode = KancilCommand.execute(words, Host.system(), streams);
        return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Adds what was printed to two transcripts, and returns the exit code. */
    int into(StringWriter results, StringWriter messages) {
        results.write(out);
        messages.write(err);
        return exitCode;
    }

    /** Holds a dialogue to the end of its input. All that is said comes as {@link #out}. */
    static Run ofDialogue(String flags, String input, Seat seat, Path dataFolder) {
        Host host = new Host(
                new LineReader(new StringReader(input), "input"),
                new Environment(new TestClock(), Duration.ZERO, 1),
                () -> new ConsoleEnvironment(seat, dataFolder, () -> 0, new TestCalendar(), KancilCommand::usage));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        StandardStreams streams = new StandardStreams(InputStream.nullInputStream(), text, text);
        int exitCode = KancilCommand.execute(flags.isEmpty() ? new String[0] : flags.split(" "), host, streams);
        return new Run(exitCode, text.toString(UTF_8).replace("\r", ""), "");
    }
}
