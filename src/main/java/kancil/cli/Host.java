package kancil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStreamReader;
import java.time.Clock;
import java.time.ZoneId;
import java.util.function.Supplier;
import kancil.console.session.ConsoleEnvironment;
import kancil.console.session.ConsoleEnvironment.Seat;
import kancil.engine.Environment;
import kancil.io.LineReader;
import kancil.io.UserPath;

/**
 * What a dialogue takes from the process.
 *
 * @param console asked only when the terminal game starts, so that a GUI does not wait for it
 */
record Host(LineReader in, Environment environment, Supplier<ConsoleEnvironment> console) {
    static Host system() {
        LineReader in = new LineReader(new InputStreamReader(System.in, UTF_8), "input");
        return new Host(in, Environment.system().owningHeap(), Host::systemConsole);
    }

    private static ConsoleEnvironment systemConsole() {
        return new ConsoleEnvironment(
                Seat.of(isTerminal(), System.getenv()),
                ConsoleEnvironment.dataFolder(
                        System.getenv(), System.getProperty("os.name"), UserPath.home(System.getenv())),
                System::nanoTime,
                Clock.system(ZoneId.systemDefault()),
                KancilCommand::usage);
    }

    @SuppressWarnings("SystemConsoleNull") // With this property, Java 22 to 24 also give a pipe no console.
    private static boolean isTerminal() {
        System.setProperty("jdk.console", "java.base");
        return System.console() != null;
    }
}
