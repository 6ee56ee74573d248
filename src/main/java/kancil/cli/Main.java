package kancil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.Optional;

/** Connects the standard streams to a subcommand or to a dialogue. */
final class Main {
    private Main() {}

    static void run(String[] args) {
        // Loading picocli takes half a second, which a GUI's handshake should not wait for.
        Optional<Startup> startup = Startup.ofGui(args);
        if (startup.isEmpty()) {
            System.exit(KancilCommand.execute(args, Host.system(), StandardStreams.system()));
        }
        PrintWriter out = new PrintWriter(System.out, true, UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        System.exit(Dialogue.hold(Host.system(), startup.get(), out, err));
    }
}
