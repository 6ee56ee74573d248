package kancil.io;

import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Reads a command from left to right. Any white space parts its words. */
public final class Words {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?([0-9]++\\.?[0-9]*+|\\.[0-9]++)([eE][-+]?[0-9]++)?");

    private final String line;
    private int position;

    public Words(String line) {
        this.line = line.strip();
    }

    /** Reads a decimal number. Casting it to an integer saturates, so no size is too large. */
    public static OptionalDouble number(String word) {
        return DECIMAL.matcher(word).matches() ? OptionalDouble.of(Double.parseDouble(word)) : OptionalDouble.empty();
    }

    public boolean hasNext() {
        return position < line.length();
    }

    /** Returns the next word without taking it; empty at the end. */
    public String peek() {
        int end = position;
        while (end < line.length() && !Character.isWhitespace(line.charAt(end))) {
            end++;
        }
        return line.substring(position, end);
    }

    /** Takes the next word; empty at the end. */
    public String next() {
        String word = peek();
        position += word.length();
        while (hasNext() && Character.isWhitespace(line.charAt(position))) {
            position++;
        }
        return word;
    }

    /** Takes the words up to and including {@code keyword}, or all, and returns those before it. */
    public String until(String keyword) {
        StringJoiner before = new StringJoiner(" ");
        for (String word = next(); !word.isEmpty() && !word.equalsIgnoreCase(keyword); word = next()) {
            before.add(word);
        }
        return before.toString();
    }

    /** Takes all that is left, with its inner spacing. */
    public String rest() {
        String rest = line.substring(position);
        position = line.length();
        return rest;
    }
}
