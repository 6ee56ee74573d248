package kancil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;

/** Connects the standard streams to a subcommand. */
final class Main {
    private Main() {}

    static void run(String[] args) {
        PrintWriter out = new PrintWriter(System.out, true, UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        System.exit(KancilCommand.execute(args, out, err));
    }
}
