package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import kancil.io.LineReader;
import kancil.notation.NotationException;
import kancil.notation.pgn.Lexer.Token;
import org.jspecify.annotations.Nullable;

/** Reads games one at a time, so that a file may be of any size. */
public final class PgnReader implements Closeable {
    private final LineReader lines;
    private final Lexer lexer;
    private final String source;
    private final Consumer<String> problems;
    private @Nullable Token token;
    private int maxPlies = Integer.MAX_VALUE;
    private int number;
    private @Nullable String firstOmission;

    /** Each broken game is skipped, and told to {@code problems} as "source:line: cause". */
    public PgnReader(InputStream in, String source, Consumer<String> problems) {
        this(new LineReader(new InputStreamReader(in, ISO_8859_1), source), source, problems);
    }

    private PgnReader(LineReader lines, String source, Consumer<String> problems) {
        this.lines = lines;
        this.lexer = new Lexer(lines, this::omit);
        this.source = source;
        this.problems = problems;
    }

    /** Opens a file. Each broken game is skipped, and told to {@code problems} as "file:line: cause". */
    public static PgnReader open(Path file, Consumer<String> problems) throws IOException {
        return new PgnReader(LineReader.open(file, ISO_8859_1), file.toString(), problems);
    }

    /**
     * Reads one game of a file, counting from 1. Broken games count too.
     *
     * @throws NotationException if that game is broken, or the file has no such game
     */
    public static PgnGame readGame(Path file, int wanted) throws IOException {
        try (PgnReader reader = open(file, problem -> {})) {
            while (reader.token != Token.END) {
                GameParser parser = reader.parseGame();
                if (parser.isGame() && reader.number == wanted) {
                    PgnGame game = parser.finish();
                    if (game == null) {
                        throw new NotationException(reader.describe(requireNonNull(parser.fault())));
                    }
                    return game;
                }
            }
            String games = reader.number == 1 ? "1 game" : reader.number + " games";
            throw new NotationException(file + " holds " + games + ", so there is no game " + wanted);
        }
    }

    /** Cuts the games from now on after so many plies. That is faster, since later moves are not even checked. */
    public void cutAfter(int plies) {
        maxPlies = plies;
    }

    /** Returns the next sound game, or null at the end of the input. */
    public @Nullable PgnGame next() throws IOException {
        while (token != Token.END) {
            GameParser parser = parseGame();
            PgnGame game = parser.finish();
            GameParser.Fault fault = parser.fault();
            if (fault != null) {
                problems.accept(describe(fault));
            } else if (game != null) {
                return game;
            }
        }
        return null;
    }

    /** Names the first text so far that is in no game and no fault, so that writing the games back would lose it. */
    public Optional<String> firstOmission() {
        return Optional.ofNullable(firstOmission);
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }

    private GameParser parseGame() throws IOException {
        GameParser parser = new GameParser(lexer, this::omit, maxPlies);
        Token next = token == null ? lexer.next() : token;
        int firstLine = lexer.lineNumber();
        boolean hasText = next != Token.END;
        while (!parser.endsBefore(next)) {
            parser.take(next);
            next = lexer.next();
        }
        token = next;
        if (parser.isGame()) {
            number++;
        } else if (hasText) {
            omit(firstLine, "text outside the games");
        }
        return parser;
    }

    private void omit(int line, String what) {
        if (firstOmission == null) {
            firstOmission = what + " (line " + line + ")";
        }
    }

    private String describe(GameParser.Fault fault) {
        return source + ":" + fault.line() + ": " + fault.cause();
    }
}
