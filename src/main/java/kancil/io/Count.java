package kancil.io;

/** A number with its noun. */
public final class Count {
    private Count() {}

    /** Returns "1 game" or "2 games". */
    public static String of(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
