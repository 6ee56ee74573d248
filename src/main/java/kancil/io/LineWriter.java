package kancil.io;

import java.io.PrintWriter;

/** Writes whole lines, flushed, from any thread. */
public final class LineWriter {
    private final PrintWriter out;

    public LineWriter(PrintWriter out) {
        this.out = out;
    }

    /** Writes exactly one line: a line break in the text becomes a space. */
    public synchronized void line(String text) {
        out.write(text.replace('\n', ' ').replace('\r', ' ') + '\n');
        out.flush();
    }

    /** Starts a line that a person will finish. */
    public synchronized void prompt(String text) {
        out.write(text);
        out.flush();
    }

    /** Tells whether a write has failed, as it does once the client has died. */
    public synchronized boolean isBroken() {
        return out.checkError();
    }
}
