package kancil.notation;

import kancil.io.Printable;

/** Makes outside text fit to quote in a one-line message. */
public final class Excerpt {
    private static final int MAX_LENGTH = 40;

    private Excerpt() {}

    public static String of(String text) {
        String start = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text;
        return "'" + Printable.of(start, "?") + "'";
    }

    /** Turns control characters and marks of direction into spaces, so that the text cannot act on a terminal. */
    public static String printable(String text) {
        return Printable.of(text);
    }
}
