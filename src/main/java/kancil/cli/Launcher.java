package kancil.cli;

import java.util.Arrays;

/** The jar's entry point, compiled for Java 8 so that an old JVM gets an explanation instead of a stack trace. */
public final class Launcher {
    private static final int NEEDED_VERSION = 17;

    private Launcher() {}

    public static void main(String[] args) {
        String version = System.getProperty("java.specification.version");
        if (version.startsWith("1.") || Integer.parseInt(version) < NEEDED_VERSION) {
            System.err.println("Kancil needs Java " + NEEDED_VERSION + " or later; this is Java " + version + ".");
            System.exit(1);
        }
        // XBoard adds an empty argument to a command that ends in a quote, as one with spaces in the jar's path does.
        boolean endsEmpty = args.length > 0 && args[args.length - 1].isEmpty();
        Main.run(endsEmpty ? Arrays.copyOf(args, args.length - 1) : args);
    }
}
