package kancil.syzygy;

import java.util.function.Consumer;

/** Lets tests in other packages map small tables in as many windows as a huge one needs. */
public final class TinyWindows {
    private static final int WINDOW_BITS = 10;

    private TinyWindows() {}

    public static Tablebases open(String paths, Consumer<String> notices) {
        return Tablebases.open(paths, notices, WINDOW_BITS);
    }
}
