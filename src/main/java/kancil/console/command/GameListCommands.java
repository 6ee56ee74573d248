package kancil.console.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kancil.board.Move;
import kancil.console.data.SavedGames;
import kancil.console.session.Scorebook;
import kancil.console.session.Session;
import kancil.console.session.Wording;
import kancil.game.GameResult;
import kancil.io.Count;
import kancil.io.InputFile;
import kancil.notation.San;
import kancil.notation.pgn.PgnGame;
import kancil.study.GameFinder;

/** The commands that find games: in a file, or among those that were saved as they were played. */
final class GameListCommands {
    /** A person narrows a longer list; a script gets all of it. */
    private static final int MOST_ROWS = 500;

    private static final List<String> RESULTS = List.of("1-0", GameResult.DRAWN, "0-1");

    private final Session session;
    private final Scorebook scorebook;

    GameListCommands(Session session, Scorebook scorebook) {
        this.session = session;
        this.scorebook = scorebook;
    }

    List<Command> all() {
        return List.of(
                Command.of("games", "FILE [TEXT]", "List a file's games, or those with TEXT in a tag", this::games),
                Command.of("find", "FILE", "List a file's games that reach this position", this::find),
                Command.of("resume", "[N]", "Take up the last unfinished game, or the Nth", this::resume),
                Command.of("resume list", "List the games that were saved as you played", this::listSaved),
                Command.of("resume discard", "N", "Delete the Nth of them", this::discardSaved));
    }

    private void games(Arguments arguments) throws IOException {
        GameFinder finder = finder(arguments.leadingFile());
        List<String> rows = new ArrayList<>();
        finder.withWords(arguments.ahead(), found -> rows.add(row(found, "")));
        report(List.of(Count.of(rows.size(), "game") + "; pgnload FILE N loads one."), rows, finder);
    }

    private void find(Arguments arguments) throws IOException {
        GameFinder finder = finder(arguments.file());
        Map<String, List<String>> resultsByMove = new TreeMap<>();
        List<String> rows = new ArrayList<>();
        finder.reaching(session.board(), (found, move) -> {
            String san = move == Move.NONE ? "(end)" : San.format(session.board(), move);
            resultsByMove
                    .computeIfAbsent(san, first -> new ArrayList<>())
                    .add(found.game().result());
            rows.add(row(found, String.format(Locale.ROOT, "%-7s ", san)));
        });
        List<String> head = new ArrayList<>(List.of("This position is in " + Count.of(rows.size(), "game") + "."));
        resultsByMove.entrySet().stream()
                .sorted(Comparator.comparingInt(move -> -move.getValue().size()))
                .forEach(move -> head.add(tally(move.getKey(), move.getValue())));
        report(head, rows, finder);
    }

    private void resume(Arguments arguments) throws IOException {
        List<Path> files = arguments.hasNext()
                ? allSaved()
                : waiting(session.userData().savedGames().unfinished());
        if (arguments.hasNext() && !files.isEmpty()) {
            files = List.of(files.get(arguments.number(1, files.size()) - 1));
        }
        for (Path file : files) {
            Optional<PgnGame> game = SavedGames.read(file, session::say);
            if (game.isPresent()) {
                scorebook.resume(file, game.get());
                session.say("Resumed " + Wording.game(game.get()) + ".");
                session.say(session.playLimits().terms().toString());
                return;
            }
        }
        session.say("No unfinished game is waiting.");
    }

    private void listSaved() throws IOException {
        List<String> rows = new ArrayList<>();
        for (Path file : allSaved()) {
            session.stopIfInterrupted();
            SavedGames.read(file, session::say)
                    .ifPresent(game -> rows.add(String.format(
                            Locale.ROOT,
                            "%4d  %s  %s%s",
                            rows.size() + 1,
                            game.tag("Date").orElse("?"),
                            Wording.game(game),
                            SavedGames.isByPerson(file) ? "" : " (script)")));
        }
        rows.add(rows.isEmpty() ? "No other game has been saved." : "resume N takes one up.");
        session.say(rows);
    }

    private void discardSaved(Arguments arguments) throws IOException {
        List<Path> files = allSaved();
        if (files.isEmpty()) {
            throw new IllegalArgumentException("no other game has been saved");
        }
        Path file = files.get(arguments.number(1, files.size()) - 1);
        SavedGames.read(file, session::say).ifPresent(game -> session.say("Deleted " + Wording.game(game) + "."));
        Files.deleteIfExists(file);
    }

    private List<Path> allSaved() throws IOException {
        SavedGames saved = session.userData().savedGames();
        return waiting(Stream.concat(saved.unfinished().stream(), saved.finished().stream())
                .toList());
    }

    private List<Path> waiting(List<Path> files) {
        return files.stream().filter(file -> !scorebook.isInPlay(file)).toList();
    }

    private GameFinder finder(Path file) {
        return new GameFinder(InputFile.of(file), session.dialect(), session::stopIfInterrupted);
    }

    private void report(List<String> head, List<String> rows, GameFinder finder) {
        int shown = session.isForPerson() ? Math.min(MOST_ROWS, rows.size()) : rows.size();
        List<String> lines = new ArrayList<>(head);
        finder.trouble().ifPresent(lines::add);
        lines.addAll(rows.subList(0, shown));
        if (shown < rows.size()) {
            lines.add("... and " + (rows.size() - shown) + " more");
        }
        session.say(lines);
    }

    private static String row(GameFinder.Found found, String move) {
        PgnGame game = found.game();
        return String.format(
                Locale.ROOT,
                "%6d  %s%s - %s, %s, %s",
                found.number(),
                move,
                game.tag("White").orElse("?"),
                game.tag("Black").orElse("?"),
                game.result(),
                game.tag("Date").or(() -> game.tag("UTCDate")).orElse("?"));
    }

    private static String tally(String move, List<String> results) {
        return String.format(Locale.ROOT, "  %-7s %12s:  ", move, Count.of(results.size(), "game"))
                + RESULTS.stream()
                        .map(result -> Collections.frequency(results, result) + " x " + result)
                        .collect(Collectors.joining(", "));
    }
}
