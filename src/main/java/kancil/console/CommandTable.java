package kancil.console;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.engine.Engine;
import kancil.io.Words;
import kancil.notation.Excerpt;

/** Every command, for parsing, help and completion alike. Whatever is not in it is a move. */
final class CommandTable {
    private static final int SYNOPSIS_WIDTH = 26;

    private final Session session;
    private final Referee referee;
    private final Map<String, List<Command>> groups = new LinkedHashMap<>();
    private final Map<String, Command> byName = new LinkedHashMap<>();

    CommandTable(Session session, Referee referee) {
        this.session = session;
        this.referee = referee;
        groups.put("Game", new GameCommands(session, referee).all());
        groups.put("Players", new PlayerCommands(session).all());
        groups.put("Limits", new LimitCommands(session).all());
        groups.put("Engine", new EngineCommands(session).all());
        groups.put("Book", new BookCommands(session).all());
        groups.put("Files", new FileCommands(session).all());
        groups.put("Looking", new ShowCommands(session).all());
        groups.put("Learning the insides", new InsideCommands(session).all());
        groups.put("Self-tests", new SelfTests(session).all());
        groups.put("Other", others());
        groups.values().stream()
                .flatMap(List::stream)
                .forEach(command -> command.names().forEach(name -> byName.put(name, command)));
    }

    /** The clocks stand meanwhile, since nobody can move during a long command. The referee starts them again. */
    void obey(String line) throws IOException {
        session.clocks.run(OptionalInt.empty());
        Words words = new Words(line);
        String first = words.next().toLowerCase(Locale.ROOT);
        Command pair = byName.get(first + " " + words.peek().toLowerCase(Locale.ROOT));
        Command single = byName.get(first);
        if (pair != null) {
            words.next();
            pair.run(words.rest());
        } else if (single != null) {
            single.run(words.rest());
        } else if (secondWords(first).findAny().isPresent()) {
            throw new IllegalArgumentException(
                    first + " is followed by one of: " + secondWords(first).collect(Collectors.joining(", ")));
        } else if (!first.isEmpty()) {
            referee.takeMove(line.strip());
        }
    }

    Stream<String> firstWords() {
        return byName.keySet().stream().map(name -> new Words(name).next()).distinct();
    }

    /** Returns the words that make a command's name with {@code first}. */
    Stream<String> secondWords(String first) {
        return byName.keySet().stream()
                .filter(name -> name.startsWith(first + " "))
                .map(name -> name.substring(first.length() + 1));
    }

    Optional<Command> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    private List<Command> others() {
        // The dialogue takes these two words for itself, so only another spelling of them arrives here.
        Session.Request misspelt = () -> session.say("To change protocol, type xboard or uci in small letters.");
        return List.of(
                Command.of("help", "[COMMAND]", "List the commands, or explain one", this::help),
                Command.of("usage", "Show the flags and subcommands", this::usage),
                Command.of("version", "Show the version", () -> session.say(Engine.NAME + " " + Engine.VERSION)),
                Command.of("xboard", "Speak the XBoard protocol from now on", misspelt),
                Command.of("uci", "Speak UCI from now on", misspelt),
                Command.of("universal", "DEVICE|off", "Play on a Novag Universal board", this::universal));
    }

    private void help(Arguments arguments) {
        if (arguments.hasNext()) {
            session.say(helpOn(String.join(" ", Arguments.split(arguments.rest()))));
            return;
        }
        List<String> lines = new ArrayList<>(List.of("Type a move, such as e4, Nf3, O-O or g1f3, or a command."));
        groups.forEach((group, commands) -> {
            lines.add("");
            lines.add(group);
            commands.forEach(command -> lines.add(row(command)));
        });
        session.say(lines);
    }

    private List<String> helpOn(String topic) {
        String wanted = topic.toLowerCase(Locale.ROOT) + " ";
        List<String> rows = byName.entrySet().stream()
                .filter(entry -> (entry.getKey() + " ").startsWith(wanted))
                .map(entry -> row(entry.getValue()))
                .distinct()
                .toList();
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("there is no command " + Excerpt.of(topic));
        }
        return rows;
    }

    private static String row(Command command) {
        return String.format(Locale.ROOT, "  %-" + SYNOPSIS_WIDTH + "s %s", command.synopsis(), command.help());
    }

    private void usage() {
        session.say(session.surroundings.usage().get().lines().toList());
    }

    private void universal(Arguments arguments) throws IOException {
        String device = arguments.rest();
        if (device.equalsIgnoreCase("off")) {
            session.universal.disconnect();
            session.say("The Universal board is off.");
            return;
        }
        session.universal.connect(Arguments.path(device), line -> session.attempt(() -> obey(line)), session::say);
        session.say("Listening to the Universal board on " + device + ".");
    }
}
