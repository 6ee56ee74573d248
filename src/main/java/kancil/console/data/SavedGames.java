package kancil.console.data;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import kancil.game.GameResult;
import kancil.io.AtomicFile;
import kancil.io.InputFile;
import kancil.io.StoredFile;
import kancil.notation.Dialect;
import kancil.notation.NotationException;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;

/**
 * The games that are saved as they are played, each in a file of its own. An unfinished one stays until it is finished;
 * of the finished ones, the newest stay.
 */
public final class SavedGames {
    private static final int KEPT_OF_PEOPLE = 500;
    private static final int KEPT_OF_SCRIPTS = 50;
    private static final String PERSON = "person-";
    private static final String SCRIPT = "script-";

    private final Path unfinished;
    private final Path finished;

    SavedGames(Path folder) {
        unfinished = folder.resolve("unfinished");
        finished = folder.resolve("finished");
    }

    /** Returns a file name that no other game has. */
    public static String newName(boolean byPerson) {
        return (byPerson ? PERSON : SCRIPT) + UUID.randomUUID() + ".pgn";
    }

    public static boolean isByPerson(Path file) {
        return String.valueOf(file.getFileName()).startsWith(PERSON);
    }

    public void save(String name, PgnGame game) throws IOException {
        boolean isOver = !game.result().equals(GameResult.UNFINISHED);
        Path folder = Files.createDirectories(isOver ? finished : unfinished);
        AtomicFile.write(folder.resolve(name), out -> PgnWriter.write(game, out));
        Files.deleteIfExists((isOver ? unfinished : finished).resolve(name));
        if (isOver) {
            boolean byPerson = name.startsWith(PERSON);
            for (Path old : finished().stream()
                    .filter(file -> isByPerson(file) == byPerson)
                    .skip(byPerson ? KEPT_OF_PEOPLE : KEPT_OF_SCRIPTS)
                    .toList()) {
                Files.deleteIfExists(old);
            }
        }
    }

    public void discard(String name) throws IOException {
        Files.deleteIfExists(unfinished.resolve(name));
        Files.deleteIfExists(finished.resolve(name));
    }

    /** Gives a game a new name, so that a terminal which still plays it does not write over what is played here. */
    public void claim(Path file, String name) throws IOException {
        Files.move(file, file.resolveSibling(name));
    }

    /** Returns people's games before scripts', and the newest of each first. */
    public List<Path> unfinished() throws IOException {
        return listed(unfinished);
    }

    /** In the same order. */
    public List<Path> finished() throws IOException {
        return listed(finished);
    }

    /** A file that makes no sense is set aside, and {@code notices} is told. */
    public static Optional<PgnGame> read(Path file, Consumer<String> notices) throws IOException {
        try {
            PgnGame game = PgnReader.readGame(InputFile.of(file), Dialect.STANDARD, 1, notices);
            return Optional.of(Adjournment.of(game)
                    .map(sound -> game)
                    .orElseThrow(() -> new NotationException("it has no tag " + Adjournment.TAG)));
        } catch (NoSuchFileException takenByAnother) {
            return Optional.empty();
        } catch (IllegalArgumentException | IOException unreadable) {
            notices.accept(StoredFile.setAside(file, String.valueOf(unreadable.getMessage())));
            return Optional.empty();
        }
    }

    private static List<Path> listed(Path folder) throws IOException {
        Map<Path, FileTime> times = new HashMap<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "{person,script}-*.pgn")) {
                for (Path file : files) {
                    lastSaved(file).ifPresent(time -> times.put(file, time));
                }
            }
        }
        Comparator<Map.Entry<Path, FileTime>> scriptsFirst = Comparator.comparing(entry -> isByPerson(entry.getKey()));
        return times.entrySet().stream()
                .sorted(scriptsFirst.thenComparing(Map.Entry.comparingByValue()).reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Optional<FileTime> lastSaved(Path file) throws IOException {
        try {
            return Optional.of(Files.getLastModifiedTime(file));
        } catch (NoSuchFileException takenByAnother) {
            return Optional.empty();
        }
    }
}
