package kancil.console;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import kancil.board.Square;
import kancil.io.Words;
import kancil.notation.Excerpt;

/** What follows a command's name. Each reader takes the next word, and refuses it with the reason if it does not fit. */
final class Arguments {
    private static final Pattern SPACE = Pattern.compile("\\p{javaWhitespace}+");

    private final Words words;

    Arguments(String text) {
        words = new Words(text);
    }

    static List<String> split(String text) {
        return SPACE.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }

    static Path path(String text) {
        return Path.of(unquoted(text));
    }

    /** Reads a file's name as a shell would: quotes around it go, and {@code ~} is the home folder. */
    static String unquoted(String text) {
        return expanded(text.matches("\".*\"|'.*'") ? text.substring(1, text.length() - 1) : text);
    }

    static String expanded(String name) {
        return name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name;
    }

    static double decimal(String word, double least, double greatest, String expected) {
        return Words.number(word).stream()
                .filter(number -> number >= least && number <= greatest)
                .findFirst()
                .orElseThrow(() -> unexpected(word, expected));
    }

    static IllegalArgumentException unexpected(String word, String expected) {
        return new IllegalArgumentException("expected " + expected + ", not " + Excerpt.of(word));
    }

    boolean hasNext() {
        return words.hasNext();
    }

    /** Takes the next word only if it is this one. */
    boolean skip(String word) {
        return words.peek().equalsIgnoreCase(word) && !words.next().isEmpty();
    }

    String word() {
        return words.next();
    }

    String rest() {
        return words.rest();
    }

    Path file() {
        return path(words.rest());
    }

    String choice(String... choices) {
        String word = words.next();
        if (!List.of(choices).contains(word.toLowerCase(Locale.ROOT))) {
            throw unexpected(word, String.join(" or ", choices));
        }
        return word.toLowerCase(Locale.ROOT);
    }

    boolean isOn() {
        return choice("on", "off").equals("on");
    }

    int number(int least, int greatest) {
        return (int) longNumber(least, greatest);
    }

    long longNumber(long least, long greatest) {
        String word = words.next();
        if (!word.matches("[0-9]{1,18}") || Long.parseLong(word) < least || Long.parseLong(word) > greatest) {
            throw unexpected(word, "a whole number from " + least + " to " + greatest);
        }
        return Long.parseLong(word);
    }

    int square() {
        String word = words.next();
        int square = Square.fromName(word.toLowerCase(Locale.ROOT));
        if (square == Square.NONE) {
            throw unexpected(word, "a square such as e4");
        }
        return square;
    }
}
