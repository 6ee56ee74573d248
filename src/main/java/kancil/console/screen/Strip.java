package kancil.console.screen;

import java.util.Optional;
import java.util.function.IntFunction;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** A row of the panel, and the command that a click on each of its columns stands for. */
record Strip(AttributedString text, IntFunction<Optional<String>> commandAt) {
    static final Strip BLANK = inert(AttributedString.EMPTY);

    static Strip inert(AttributedString text) {
        return new Strip(text, column -> Optional.empty());
    }

    static Strip inert(String text, AttributedStyle style) {
        return inert(new AttributedString(text, style));
    }
}
