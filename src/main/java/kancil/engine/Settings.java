package kancil.engine;

import java.util.HashMap;
import java.util.Map;

/** The values of all options at one moment. A search keeps those that it was started with. */
final class Settings {
    static final Settings DEFAULTS = new Settings(Map.of());

    private final Map<String, Object> values;

    private Settings(Map<String, Object> values) {
        this.values = values;
    }

    @SuppressWarnings("unchecked") // Only with() adds values, and it keeps each to its option's type.
    <T> T get(Option<T> option) {
        return (T) values.getOrDefault(option.name(), option.defaultValue());
    }

    <T> Settings with(Option<T> option, T value) {
        Map<String, Object> changed = new HashMap<>(values);
        changed.put(option.name(), value);
        return new Settings(changed);
    }
}
