package kancil.cli.option;

import kancil.io.InputFile;
import kancil.io.OutputFile;

/** What a subcommand may ask of the process that it runs in. */
public interface Streams {
    /** Reads an argument as a file, or as the standard input. */
    InputFile input(String argument);

    /** Reads an argument as a file, or as the standard output. */
    OutputFile output(String argument);

    /** Tells whether a person is watching the standard output, at a terminal that can redraw. */
    boolean isTerminal();
}
