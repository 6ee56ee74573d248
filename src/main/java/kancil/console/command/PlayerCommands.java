package kancil.console.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import kancil.console.data.Opponents.Opponent;
import kancil.console.session.Session;
import kancil.notation.Excerpt;

/** The commands about who is playing, and who has played. */
final class PlayerCommands {
    private static final int LONGEST_NAME = 200;
    private static final int HIGHEST_RATING = 9999;
    private static final String ROW = "%-24s %6s %6s %6s %6s";

    private final Session session;

    PlayerCommands(Session session) {
        this.session = session;
    }

    List<Command> all() {
        return List.of(
                Command.of("name", "NAME", "Give your name; finished games are then saved", this::name),
                Command.of("rating", "OWN OPP", "Note Kancil's rating and yours; 0 is unknown", this::rating),
                Command.of("list", "[score|reverse]", "List past opponents and their scores", this::list));
    }

    private void name(Arguments arguments) {
        String name = Excerpt.printable(arguments.rest()).replaceAll("\\v", " ").strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException("a name has from 1 to " + LONGEST_NAME + " characters");
        }
        session.players().setUserName(name);
        session.say("Hello, " + name + ". Finished games go to "
                + session.environment().dataFolder());
    }

    private void rating(Arguments arguments) {
        session.players().setRatings(arguments.number(0, HIGHEST_RATING), arguments.number(0, HIGHEST_RATING));
    }

    private void list(Arguments arguments) throws IOException {
        List<Opponent> opponents = session.userData().opponents().all();
        if (arguments.hasNext()) {
            Comparator<Opponent> worstFirst = Comparator.comparingDouble(Opponent::share);
            opponents.sort(arguments.choice("score", "reverse").equals("score") ? worstFirst.reversed() : worstFirst);
        }
        if (opponents.isEmpty()) {
            session.say("Nobody has finished a game yet under a name.");
            return;
        }
        List<String> lines = new ArrayList<>();
        lines.add(String.format(Locale.ROOT, ROW, "Opponent", "Won", "Drawn", "Lost", "Score"));
        for (Opponent one : opponents) {
            String share = Math.round(100 * one.share()) + "%";
            lines.add(String.format(Locale.ROOT, ROW, one.name(), one.wins(), one.draws(), one.losses(), share));
        }
        session.say(lines);
    }
}
