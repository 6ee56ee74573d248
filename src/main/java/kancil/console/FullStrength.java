package kancil.console;

import kancil.engine.Engine;
import kancil.engine.Options;
import kancil.engine.Style;

/** Sets book, level and variety aside for searches that should find the truth, and not just a move to play. */
final class FullStrength {
    @FunctionalInterface
    interface Work<T, E extends Exception> {
        T run() throws E;
    }

    private FullStrength() {}

    /** A search that {@code work} starts stays at full strength to its end. */
    static <T, E extends Exception> T during(Engine engine, Work<T, E> work) throws E {
        boolean usedBook = engine.get(Options.OWN_BOOK);
        boolean wasLimited = engine.get(Options.LIMIT_STRENGTH);
        Style style = engine.style();
        engine.set(Options.OWN_BOOK, "off");
        engine.set(Options.LIMIT_STRENGTH, "off");
        engine.setStyle(style.withVariety(false));
        try {
            return work.run();
        } finally {
            engine.set(Options.OWN_BOOK, String.valueOf(usedBook));
            engine.set(Options.LIMIT_STRENGTH, String.valueOf(wasLimited));
            engine.setStyle(style);
        }
    }
}
