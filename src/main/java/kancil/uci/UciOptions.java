package kancil.uci;

import java.util.stream.Collectors;
import kancil.engine.Engine;
import kancil.engine.Option;
import kancil.engine.Options;
import kancil.io.Words;

/** The engine's options, as UCI declares and sets them. */
final class UciOptions {
    private static final String EMPTY = "<empty>";

    private UciOptions() {}

    static String declaration(Option<?> option) {
        return "option name " + option.name() + " type " + type(option);
    }

    /**
     * Obeys the words after {@code setoption}.
     *
     * @throws IllegalArgumentException with the reason, if the name or the value is refused
     */
    static void set(Engine engine, Words words) {
        if (!words.next().equalsIgnoreCase("name")) {
            throw new IllegalArgumentException("the form is: setoption name NAME value VALUE");
        }
        String name = words.until("value");
        Option<?> option = Options.require(name);
        String value = words.rest();
        engine.set(option, value.equals(EMPTY) ? "" : value);
    }

    private static String type(Option<?> option) {
        if (option instanceof Option.Check check) {
            return "check default " + check.defaultValue();
        }
        if (option instanceof Option.Spin spin) {
            return "spin default " + spin.defaultValue() + " min " + spin.least() + " max " + spin.greatest();
        }
        if (option instanceof Option.Choice choice) {
            return "combo default " + choice.defaultValue()
                    + choice.choices().stream().map(word -> " var " + word).collect(Collectors.joining());
        }
        return option instanceof Option.Button ? "button" : "string default " + EMPTY;
    }
}
