package kancil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import kancil.io.InputFile;
import kancil.io.OutputFile;
import kancil.io.UserPath;

/** The streams of a subcommand, and the names by which its arguments mean them. */
record StandardStreams(InputStream in, OutputStream out, OutputStream err) {
    static StandardStreams system() {
        // System.out would hide its failures.
        return new StandardStreams(System.in, new FileOutputStream(FileDescriptor.out), System.err);
    }

    InputFile input(String argument) {
        return argument.equals("-") || argument.equals("/dev/stdin")
                ? InputFile.standard(in)
                : InputFile.of(UserPath.of(argument));
    }

    OutputFile output(String argument) {
        return argument.equals("-") || argument.equals("/dev/stdout") || argument.equals("/dev/fd/1")
                ? OutputFile.standard(out)
                : OutputFile.of(UserPath.of(argument));
    }

    /** Returns a writer that ends the job with an {@link UncheckedIOException} on a full disk or a closed pipe. */
    PrintWriter results() {
        OutputFile standard = OutputFile.standard(out);
        OutputStream failingLoudly = new OutputStream() {
            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                try {
                    standard.write("txt", stream -> stream.write(bytes, offset, length));
                } catch (IOException trouble) {
                    throw new UncheckedIOException(trouble);
                }
            }
        };
        return new PrintWriter(failingLoudly, true, UTF_8);
    }

    /** Returns a writer for a dialogue, which asks for itself whether the other side is still there. */
    PrintWriter answers() {
        return new PrintWriter(out, true, UTF_8);
    }

    PrintWriter messages() {
        return new PrintWriter(err, true, UTF_8);
    }
}
