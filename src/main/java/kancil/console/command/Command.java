package kancil.console.command;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import kancil.console.session.Session;

/**
 * A row of the command table.
 *
 * @param names the name and its aliases, of one or two words each
 * @param parameters as help shows them: choices in small letters, placeholders in capitals, optional ones in brackets
 */
record Command(List<String> names, String parameters, String help, Action action) {
    /** The placeholders that may stand for several words. */
    private static final Set<String> FREE_TEXT =
            Set.of("FILE", "DEVICE", "NAME", "FEN", "LINE", "EXPR", "VALUE", "COMMAND", "REASON", "TEXT");

    /** Refuses by throwing an {@link IllegalArgumentException} with the reason, before it has changed anything. */
    @FunctionalInterface
    interface Action {
        void run(Arguments arguments) throws IOException;
    }

    /** {@code names} are parted by slashes. */
    static Command of(String names, String parameters, String help, Action action) {
        return new Command(List.of(names.split("/", -1)), parameters, help, action);
    }

    static Command of(String names, String help, Session.Request request) {
        return of(names, "", help, arguments -> request.run());
    }

    String synopsis() {
        return (String.join(", ", names) + " " + parameters).strip();
    }

    /** Returns what may stand at a place among the arguments: choices and placeholders. */
    List<String> parameter(int index) {
        List<String> all = Arguments.split(parameters);
        return index < all.size()
                ? List.of(all.get(index).replaceAll("[\\[\\]]", "").split("\\|", -1))
                : List.of();
    }

    void run(String arguments) throws IOException {
        List<String> all = Arguments.split(parameters);
        long least = all.stream().filter(word -> !word.startsWith("[")).count();
        boolean unbounded = FREE_TEXT.stream().anyMatch(parameters::contains);
        int given = Arguments.split(arguments).size();
        if (given < least || (given > all.size() && !unbounded)) {
            throw new IllegalArgumentException("usage: " + synopsis());
        }
        action.run(new Arguments(arguments));
    }
}
