package kancil.xboard;

import java.util.Locale;
import java.util.regex.Pattern;
import kancil.io.LineWriter;

/** Writes to the client, and keeps text that came from elsewhere from being read as a command. */
final class Output {
    /** XBoard looks for these anywhere in a line, in this case: most are fatal, and the last offers a draw. */
    private static final Pattern TRIGGERS = Pattern.compile(
            "not found|No such file|Permission denied|unknown host|can't alloc|No remote directory|offer(?=.*draw)"
                    + "|draw(?=.*offer)");

    /** XBoard splits a very long line, and would obey its second half. */
    private static final int MAX_TEXT_LENGTH = 400;

    private final LineWriter out;

    Output(LineWriter out) {
        this.out = out;
    }

    /** Writes a line that is all our own. */
    void line(String line) {
        out.line(line);
    }

    void tellUser(String text) {
        out.line("telluser " + harmless(text));
    }

    /** Writes a line for the client's debug log. */
    void comment(String text) {
        out.line("# " + harmless(text));
    }

    void tellUserError(String text) {
        out.line("tellusererror " + harmless(text));
    }

    void error(String kind, String command) {
        out.line("Error (" + kind + "): " + harmless(command.strip()));
    }

    void illegalMove(String move) {
        out.line("Illegal move: " + harmless(move));
    }

    boolean isBroken() {
        return out.isBroken();
    }

    private static String harmless(String text) {
        String start = text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) + "..." : text;
        return TRIGGERS.matcher(start.replaceAll("\\p{Cc}|\\R", " "))
                .replaceAll(trigger -> trigger.group().toUpperCase(Locale.ROOT));
    }
}
