package kancil.console.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import kancil.notation.Excerpt;

/** Describes the commands, all in their groups or one alone. */
final class Help {
    private static final int SYNOPSIS_WIDTH = 26;
    private static final String FIRST_STEPS = """
            Type a move, such as e4, Nf3, O-O or g1f3, or a command. You will mostly need:
              new            Start a game
              elo 1200       Pick Kancil's level; elo off is full strength
              side black     Pick your colour
              level 10+5     Pick a clock: minutes, and seconds added for each move
              takeback       Take back your last move
              hint           Suggest a move
              resign         Give up
              resume         Take up the game that you left unfinished
              review         Go over the game; then mistake, why and retry
              puzzle         Solve puzzles near your rating
              pgnsave FILE   Add the game to a PGN file
              quit           Leave; the game is kept
            """;

    private final Map<String, List<Command>> groups;

    Help(Map<String, List<Command>> groups) {
        this.groups = groups;
    }

    List<String> on(Arguments arguments) {
        return arguments.hasNext() ? onTopic(String.join(" ", Arguments.split(arguments.rest()))) : overview();
    }

    private List<String> overview() {
        List<String> lines = new ArrayList<>(FIRST_STEPS.lines().toList());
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
