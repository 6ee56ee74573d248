package kancil.study;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The grades of a bad move, the worst first, by the expected score that it gives away. A win is worth 1. */
enum Fault {
    BLUNDER(0.20, 4),
    MISTAKE(0.10, 2),
    INACCURACY(0.05, 6);

    private final double leastLoss;
    private final int glyph;

    Fault(double leastLoss, int glyph) {
        this.leastLoss = leastLoss;
        this.glyph = glyph;
    }

    static Optional<Fault> of(double loss) {
        return Arrays.stream(values()).filter(fault -> loss >= fault.leastLoss).findFirst();
    }

    /** Returns PGN's number for {@code ??}, {@code ?} or {@code ?!}. */
    int glyph() {
        return glyph;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
