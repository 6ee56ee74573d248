package kancil.console.screen;

import org.jline.utils.Signals;

/** Catches Ctrl-C at a terminal that stays in plain mode, until it is closed. */
public final class CtrlC {
    private static final String SIGNAL = "INT";

    private final Object formerHandler;

    public CtrlC(Runnable action) {
        formerHandler = Signals.register(SIGNAL, action);
    }

    public void close() {
        Signals.unregister(SIGNAL, formerHandler);
    }
}
