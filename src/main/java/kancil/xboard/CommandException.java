package kancil.xboard;

import kancil.io.Words;

/** A command that cannot be obeyed. It is answered with {@code Error (KIND): COMMAND}. */
final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CommandException(String kind) {
        super(kind);
    }

    /** Takes a command's next word, which must be a number. */
    static double requireNumber(Words words) {
        return Words.number(words.next()).orElseThrow(() -> new CommandException("a number is needed"));
    }

    String kind() {
        return String.valueOf(getMessage());
    }
}
