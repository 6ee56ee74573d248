package kancil.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import kancil.notation.Excerpt;

/** Describes the commands, all in their groups or one alone. */
final class Help {
    private static final int SYNOPSIS_WIDTH = 26;

    private final Map<String, List<Command>> groups;

    Help(Map<String, List<Command>> groups) {
        this.groups = groups;
    }

    List<String> on(Arguments arguments) {
        return arguments.hasNext() ? onTopic(String.join(" ", Arguments.split(arguments.rest()))) : overview();
    }

    private List<String> overview() {
        List<String> lines = new ArrayList<>(List.of("Type a move, such as e4, Nf3, O-O or g1f3, or a command."));
        groups.forEach((group, commands) -> {
            lines.add("");
            lines.add(group);
            commands.forEach(command -> lines.add(row(command)));
        });
        return lines;
    }

    private List<String> onTopic(String topic) {
        String wanted = topic.toLowerCase(Locale.ROOT) + " ";
        List<String> rows = groups.values().stream()
                .flatMap(List::stream)
                .filter(command -> command.names().stream().anyMatch(name -> (name + " ").startsWith(wanted)))
                .map(Help::row)
                .toList();
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("there is no command " + Excerpt.of(topic));
        }
        return rows;
    }

    private static String row(Command command) {
        return String.format(Locale.ROOT, "  %-" + SYNOPSIS_WIDTH + "s %s", command.synopsis(), command.help());
    }
}
