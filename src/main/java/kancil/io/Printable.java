package kancil.io;

import java.util.regex.Pattern;

/** Keeps outside text from acting on a terminal. */
public final class Printable {
    // Controls, line and paragraph separators, and the marks that turn the direction of writing.
    private static final String ACTIVE = "\\p{Cc}\\u2028\\u2029\\u061c\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u206f";
    private static final Pattern IN_LINE = Pattern.compile("[" + ACTIVE + "]");
    private static final Pattern IN_LINES = Pattern.compile("[" + ACTIVE + "&&[^\\n]]");

    private Printable() {}

    /** Returns one line, with a space for each character that a terminal would obey. */
    public static String of(String text) {
        return of(text, " ");
    }

    public static String of(String text, String substitute) {
        return IN_LINE.matcher(text).replaceAll(substitute);
    }

    /** Like {@link #of}, but keeps line feeds. */
    public static String lines(String text) {
        return IN_LINES.matcher(text).replaceAll(" ");
    }
}
