package kancil.engine;

import java.util.List;
import java.util.Locale;

/** A setting of the engine. Each front end shows it in its own words. */
public sealed interface Option<T> {
    String name();

    T defaultValue();

    /**
     * Reads a value as a user gives it.
     *
     * @throws IllegalArgumentException with the reason, if the option cannot take it
     */
    T parse(String text);

    /** On or off. */
    record Check(String name, Boolean defaultValue) implements Option<Boolean> {
        @Override
        public Boolean parse(String text) {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "true", "on", "1" -> true;
                case "false", "off", "0" -> false;
                default -> throw new IllegalArgumentException(name + " must be true or false, not " + quoted(text));
            };
        }
    }

    /** A whole number in a range. */
    record Spin(String name, Integer defaultValue, int least, int greatest) implements Option<Integer> {
        @Override
        public Integer parse(String text) {
            if (!text.matches("[-+]?[0-9]{1,9}")
                    || Integer.parseInt(text) < least
                    || Integer.parseInt(text) > greatest) {
                throw new IllegalArgumentException(
                        name + " must be a whole number from " + least + " to " + greatest + ", not " + quoted(text));
            }
            return Integer.valueOf(text);
        }
    }

    /** One of a few words. */
    record Choice(String name, String defaultValue, List<String> choices) implements Option<String> {
        @Override
        public String parse(String text) {
            return choices.stream()
                    .filter(text::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            name + " must be " + String.join(" or ", choices) + ", not " + quoted(text)));
        }
    }

    /** The name of a file or of folders; empty by default. */
    record Location(String name, boolean isFolder) implements Option<String> {
        @Override
        public String defaultValue() {
            return "";
        }

        @Override
        public String parse(String text) {
            return text;
        }
    }

    /** An action, which takes no value. */
    record Button(String name) implements Option<Boolean> {
        @Override
        public Boolean defaultValue() {
            return false;
        }

        @Override
        public Boolean parse(String text) {
            return true;
        }
    }

    private static String quoted(String text) {
        return "\"" + text + "\"";
    }
}
