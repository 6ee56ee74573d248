package kancil.console.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.board.Color;
import kancil.board.Square;
import kancil.io.UserPath;
import kancil.io.Words;
import kancil.notation.Excerpt;

/** What follows a command's name. Each reader takes the next word, and refuses it with the reason if it does not fit. */
final class Arguments {
    private static final Pattern SPACE = Pattern.compile("\\p{javaWhitespace}+");

    private static final Pattern WORD = Pattern.compile("\\P{javaWhitespace}+");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"|'[^']*'");
    private static final String STREAM = "-";
    private static final int MOST_WORDS_IN_A_PATH = 100;

    private Words words;

    Arguments(String text) {
        words = new Words(text);
    }

    static List<String> split(String text) {
        return SPACE.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }

    static Path path(String text) {
        if (text.equals(STREAM)) {
            throw new IllegalArgumentException("the standard input holds the commands, so name a file in place of -");
        }
        return UserPath.of(unquoted(text));
    }

    /** Reads a file's name as a shell would: quotes around it go, and {@code ~} is the home folder. */
    static String unquoted(String text) {
        return expanded(text.matches("\".*\"|'.*'") ? text.substring(1, text.length() - 1) : text);
    }

    static String expanded(String name) {
        return name.startsWith("~/") ? UserPath.of("~") + name.substring(1) : name;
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

    /** Tells whether all that is left is the name of the standard stream. */
    boolean isStream() {
        return ahead().equals(List.of(STREAM));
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

    /** Takes a file that more may follow: all within quotes, or else the most words that name one, or else one word. */
    Path leadingFile() {
        String text = words.rest();
        Matcher quoted = QUOTED.matcher(text);
        int end = quoted.lookingAt()
                ? quoted.end()
                : WORD.matcher(text)
                        .results()
                        .limit(MOST_WORDS_IN_A_PATH)
                        .map(MatchResult::end)
                        .reduce((shorter, longer) -> Files.exists(path(text.substring(0, longer))) ? longer : shorter)
                        .orElse(0);
        words = new Words(text.substring(end));
        return path(text.substring(0, end));
    }

    /** Returns the words that are left, without taking them. */
    List<String> ahead() {
        String text = words.rest();
        words = new Words(text);
        return split(text);
    }

    String choice(String... choices) {
        String word = words.next();
        if (!List.of(choices).contains(word.toLowerCase(Locale.ROOT))) {
            throw unexpected(word, String.join(" or ", choices));
        }
        return word.toLowerCase(Locale.ROOT);
    }

    int color() {
        return choice("white", "black").equals("white") ? Color.WHITE : Color.BLACK;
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
