package kancil.console.data;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.notation.Excerpt;

/** Named values that Kancil has stored. Each reader refuses with an {@link IllegalArgumentException} that names its field. */
final class StoredFields {
    private static final String VERSION = "1";
    private final Map<String, String> values = new LinkedHashMap<>(Map.of("version", VERSION));

    /** Reads fields of the form {@code name=value}. */
    static StoredFields parse(Stream<String> fields) {
        StoredFields parsed = new StoredFields();
        parsed.values.clear();
        fields.map(String::strip)
                .filter(field -> !field.isEmpty() && !field.startsWith("#"))
                .forEach(field -> {
                    String[] halves = field.split("=", 2);
                    if (halves.length < 2) {
                        throw new IllegalArgumentException("expected name=value, not " + Excerpt.of(field));
                    }
                    parsed.put(halves[0].strip(), halves[1].strip());
                });
        if (!parsed.text("version").equals(VERSION)) {
            throw new IllegalArgumentException("this Kancil expects version=" + VERSION);
        }
        return parsed;
    }

    StoredFields put(String name, Object value) {
        values.put(name, String.valueOf(value));
        return this;
    }

    String text(String name) {
        return values.getOrDefault(name, "");
    }

    long number(String name, long least, long greatest) {
        String text = text(name);
        if (!text.matches("[0-9]{1,18}") || Long.parseLong(text) < least || Long.parseLong(text) > greatest) {
            throw new IllegalArgumentException(name + " must be a number from " + least + " to " + greatest);
        }
        return Long.parseLong(text);
    }

    boolean flag(String name) {
        if (!text(name).matches("true|false")) {
            throw new IllegalArgumentException(name + " must be true or false");
        }
        return Boolean.parseBoolean(text(name));
    }

    String joined(String separator) {
        return values.entrySet().stream().map(String::valueOf).collect(Collectors.joining(separator));
    }
}
