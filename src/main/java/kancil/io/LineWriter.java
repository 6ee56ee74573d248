package kancil.io;

import java.io.PrintWriter;
import java.util.function.Consumer;

/** Writes whole lines, flushed, from any thread. */
public final class LineWriter {
    private final PrintWriter out;
    private final Consumer<String> listener;

    public LineWriter(PrintWriter out) {
        this(out, line -> {});
    }

    /** {@code listener} hears each line once it is written. */
    public LineWriter(PrintWriter out, Consumer<String> listener) {
        this.out = out;
        this.listener = listener;
    }

    /** Writes exactly one line: a line break in the text becomes a space. */
    public synchronized void line(String text) {
        out.write(text.replace('\n', ' ').replace('\r', ' ') + '\n');
        out.flush();
        listener.accept(text);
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
