package kancil.console.command;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.console.session.Referee;
import kancil.console.session.Scorebook;
import kancil.console.session.Session;
import kancil.console.session.Tutor;
import kancil.io.Words;

/** Every command, for parsing, help and completion alike. Whatever is not in it is a move. */
public final class CommandTable {
    private final Session session;
    private final Referee referee;
    private final Tutor tutor;
    private final Map<String, List<Command>> groups = new LinkedHashMap<>();
    private final Map<String, Command> byName = new LinkedHashMap<>();

    public CommandTable(Session session, Referee referee, Scorebook scorebook, Tutor tutor) {
        this.tutor = tutor;
        this.session = session;
        this.referee = referee;
        groups.put("Game", new GameCommands(session, referee, tutor).all());
        groups.put("Players", new PlayerCommands(session).all());
        groups.put("Limits", new LimitCommands(session).all());
        groups.put("Engine", new EngineCommands(session, referee, tutor).all());
        groups.put("Book", new BookCommands(session).all());
        groups.put("Files", new FileCommands(session, scorebook).all());
        groups.put("Finding games", new GameListCommands(session, scorebook).all());
        groups.put("Replaying", new ReplayCommands(session).all());
        groups.put("Side lines", new VariationCommands(session).all());
        groups.put("Reviewing", new ReviewCommands(session, referee, tutor).all());
        groups.put("Practising", new PracticeCommands(session, tutor).all());
        groups.put("Looking", new ShowCommands(session, scorebook).all());
        groups.put("Learning the insides", new InsideCommands(session).all());
        groups.put("Self-tests", new SelfTests(session).all());
        groups.put(
                "Other",
                new ProgramCommands(session, new Help(groups), line -> session.attempt(() -> obey(line))).all());
        groups.values().stream()
                .flatMap(List::stream)
                .forEach(command -> command.names().forEach(name -> byName.put(name, command)));
    }

    /** The clocks stand meanwhile, since nobody can move during a long command. The referee starts them again. */
    public void obey(String line) throws IOException {
        session.clocks().run(OptionalInt.empty());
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
            takeMove(line.strip());
        } else if (session.isInExercise() && !tutor.isAsking()) {
            tutor.skip();
        }
    }

    private void takeMove(String text) throws IOException {
        OptionalInt move = referee.readMove(text);
        if (move.isPresent() && tutor.isAsking()) {
            tutor.answer(move.getAsInt());
        } else {
            move.ifPresent(referee::play);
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
}
