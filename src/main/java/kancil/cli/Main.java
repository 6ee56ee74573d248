package kancil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import kancil.engine.Environment;
import kancil.io.LineReader;
import kancil.io.LineWriter;

/** Connects the standard streams to a subcommand or, without arguments, to a dialogue. */
final class Main {
    private Main() {}

    static void run(String[] args) {
        PrintWriter out = new PrintWriter(System.out, true, UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        // Loading picocli takes half a second, which a GUI's handshake should not wait for.
        System.exit(args.length == 0 ? converse(out, err) : KancilCommand.execute(args, out, err));
    }

    private static int converse(PrintWriter out, PrintWriter err) {
        LineReader in = new LineReader(new InputStreamReader(System.in, UTF_8), "input");
        try {
            new Dialogue(in, new LineWriter(out), Environment.SYSTEM).run();
            return 0;
        } catch (IOException trouble) {
            err.println("kancil: the input cannot be read: " + trouble.getMessage());
            return KancilCommand.FAILED;
        }
    }
}
