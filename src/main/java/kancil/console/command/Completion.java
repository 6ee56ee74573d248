package kancil.console.command;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import kancil.engine.Options;
import kancil.notation.Excerpt;

/** Reads from the command table what the word at the cursor may become. Any thread may ask. */
public final class Completion {
    private final CommandTable table;

    public Completion(CommandTable table) {
        this.table = table;
    }

    /** Returns the candidates for the word that starts with {@code partial} and follows the words {@code before}. */
    public List<String> candidates(List<String> before, String partial) {
        if (before.isEmpty()) {
            return table.firstWords().toList();
        }
        String first = before.get(0).toLowerCase(Locale.ROOT);
        Optional<Command> pair = before.size() > 1 ? table.named(first + " " + before.get(1)) : Optional.empty();
        int index = before.size() - (pair.isPresent() ? 2 : 1);
        Stream<String> arguments = pair.or(() -> table.named(first)).stream()
                .flatMap(command -> command.parameter(index).stream())
                .flatMap(parameter -> values(parameter, partial));
        return Stream.concat(before.size() == 1 ? table.secondWords(first) : Stream.empty(), arguments)
                .toList();
    }

    private Stream<String> values(String parameter, String partial) {
        return switch (parameter) {
            case "FILE", "DEVICE" -> files(partial);
            case "COMMAND" -> table.firstWords();
            case "OPTION" -> Options.ALL.stream().map(option -> option.name().replace(" ", ""));
            default -> Stream.of(parameter).filter(word -> word.equals(word.toLowerCase(Locale.ROOT)));
        };
    }

    private static Stream<String> files(String partial) {
        String folder =
                partial.substring(0, Math.max(partial.lastIndexOf('/'), partial.lastIndexOf(File.separator)) + 1);
        File[] files = new File(Arguments.expanded(folder) + ".").listFiles();
        return Arrays.stream(Objects.requireNonNullElse(files, new File[0]))
                .map(file -> folder + Excerpt.printable(file.getName()) + (file.isDirectory() ? "/" : ""));
    }
}
