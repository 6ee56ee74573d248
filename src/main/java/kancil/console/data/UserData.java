package kancil.console.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import kancil.book.BookBuilder;
import kancil.io.AtomicFile;
import kancil.io.Count;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnWriter;

/** The folder of the user's games, logs, book, opponents, settings and progress. */
public final class UserData {
    private final Path folder;

    public UserData(Path folder) {
        this.folder = folder;
    }

    /** Merges a PGN file into the user's book, and returns a sentence about it. Broken games go to {@code faults}. */
    public String addToBook(InputFile games, Dialect dialect, Consumer<String> faults) throws IOException {
        try (BookBuilder builder = new BookBuilder()) {
            builder.add(games, dialect, faults);
            Files.createDirectories(folder);
            long moves = builder.mergeInto(book());
            return "Added " + Count.of(builder.games(), "game") + "; " + book() + " now has " + Count.of(moves, "move")
                    + ".";
        }
    }

    public Path book() {
        return folder.resolve("book.bin");
    }

    public Opponents opponents() {
        return new Opponents(folder.resolve("opponents.txt"));
    }

    /** Saves a game and the engine's thinking under the first free number, and returns the game's file. */
    public Path keep(PgnGame game, List<String> log) throws IOException {
        Files.createDirectories(folder);
        return AtomicFile.locked(folder.resolve("game"), () -> keepUnderFreeNumber(game, log));
    }

    private Path keepUnderFreeNumber(PgnGame game, List<String> log) throws IOException {
        int number = 0;
        while (Files.exists(numbered("game", number)) || Files.exists(numbered("log", number))) {
            number++;
        }
        AtomicFile.write(numbered("game", number), out -> PgnWriter.write(game, out));
        AtomicFile.write(numbered("log", number), out -> {
            for (String line : log) {
                out.write((line + "\n").getBytes(UTF_8));
            }
        });
        return numbered("game", number);
    }

    private Path numbered(String kind, int number) {
        return folder.resolve(String.format(Locale.ROOT, "%s.%03d", kind, number));
    }

    public SettingsFile settings() {
        return new SettingsFile(folder.resolve("settings.txt"));
    }

    public SavedGames savedGames() {
        return new SavedGames(folder);
    }

    public Path progress() {
        return folder.resolve("progress.txt");
    }
}
