package kancil.notation;

/** Makes a piece of bad input fit to quote in a one-line message. */
public final class Excerpt {
    private static final int MAX_LENGTH = 40;

    private Excerpt() {}

    public static String of(String text) {
        String start = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text;
        return "'" + start.replaceAll("\\p{Cc}", "?") + "'";
    }
}
