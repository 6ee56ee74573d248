package kancil.notation.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kancil.board.Board;
import kancil.io.InputFile;
import kancil.io.TextLines;
import kancil.notation.Dialect;
import kancil.notation.NotationException;
import kancil.notation.PieceLetters;
import kancil.notation.pgn.Lexer.Token;
import org.jspecify.annotations.Nullable;

/** Reads games one at a time, so that a file may be of any size. */
public final class PgnReader implements Closeable {
    private final TextLines lines;
    private final PgnSource source;
    private final Lexer lexer;
    private final Consumer<String> problems;
    private @Nullable Token token;
    private final PieceLetters language;
    private Predicate<Board> isFarEnough = board -> false;
    private @Nullable String firstOmission;
    private @Nullable String entryOmission;

    /** Each broken game is skipped, and told to {@code problems} as "source:line: cause". */
    public PgnReader(InputStream in, String source, Consumer<String> problems) {
        this(TextLines.of(in, source, Optional.empty(), "pgn"), Dialect.STANDARD, problems);
    }

    private PgnReader(TextLines lines, Dialect dialect, Consumer<String> problems) {
        this.lines = lines;
        this.source = new PgnSource(lines);
        this.lexer = new Lexer(source, this::omit);
        this.problems = problems;
        language = dialect.language();
    }

    /** Opens a file. Each broken game is skipped, and told to {@code problems} as "file:line: cause". */
    public static PgnReader open(Path file, Consumer<String> problems) throws IOException {
        return open(InputFile.of(file), Dialect.STANDARD, problems);
    }

    /** Opens any input, and tells {@code problems} likewise. */
    public static PgnReader open(InputFile input, Dialect dialect, Consumer<String> problems) throws IOException {
        return new PgnReader(TextLines.open(input, dialect.encoding(), "pgn"), dialect, problems);
    }

    /**
     * Reads one game of a file, counting from 1. Broken games count too.
     *
     * @throws NotationException if that game is broken, or the file has no such game
     */
    public static PgnGame readGame(Path file, int wanted) throws IOException {
        return readGame(InputFile.of(file), Dialect.STANDARD, wanted, problem -> {});
    }

    /** Reads one game of any input. If some of its moves had to be left out, {@code notices} is told. */
    public static PgnGame readGame(InputFile input, Dialect dialect, int wanted, Consumer<String> notices)
            throws IOException {
        try (PgnReader reader = open(input, dialect, problem -> {})) {
            int number = 0;
            for (PgnEntry entry = reader.nextEntry(); entry != null; entry = reader.nextEntry()) {
                if (entry.isGame() && ++number == wanted) {
                    if (entry.game().isEmpty()) {
                        throw new NotationException(entry.problem().orElseThrow());
                    }
                    entry.problem().ifPresent(notices);
                    if (entry.needsEncoding()) {
                        notices.accept(Dialect.adviceOnEncoding(input.toString()));
                    }
                    return entry.game().get();
                }
            }
            String games = number == 1 ? "1 game" : number + " games";
            throw new NotationException(input + " holds " + games + ", so there is no game " + wanted);
        }
    }

    /** Tells whether a file that starts so holds games, or nothing yet but comments. */
    static boolean couldStartFile(String bytes) {
        PgnReader reader = new PgnReader(new ByteArrayInputStream(bytes.getBytes(ISO_8859_1)), "", problem -> {});
        try (reader) {
            boolean onlyComments = true;
            for (PgnEntry entry = reader.nextEntry(); entry != null; entry = reader.nextEntry()) {
                if (entry.isGame()) {
                    return true;
                }
                onlyComments &= entry.problem().isEmpty();
            }
            return onlyComments;
        } catch (IOException noText) {
            return false;
        }
    }

    /** Cuts the games from now on after so many plies. That is faster, since later moves are not even checked. */
    public void cutAfter(int plies) {
        cutWhen(board -> board.ply() >= plies);
    }

    /** Like {@link #cutAfter}, at the first position of the main line that passes a test. */
    public void cutWhen(Predicate<Board> test) {
        isFarEnough = test;
    }

    /** Returns the next game that can be used, or null at the end of the input. */
    public @Nullable PgnGame next() throws IOException {
        for (PgnEntry entry = nextEntry(); entry != null; entry = nextEntry()) {
            if (entry.game().isPresent()) {
                return entry.game().get();
            }
        }
        return null;
    }

    /** Returns whatever comes next, or null at the end of the input. Its problem is told as in {@link #next}. */
    public @Nullable PgnEntry nextEntry() throws IOException {
        if (token == Token.END) {
            return null;
        }
        GameParser parser = parseGame();
        PgnGame game = parser.finish();
        GameParser.Fault fault = parser.fault();
        String bytes = token == Token.END ? source.cut() : source.cutAt(lexer.laterLines(), lexer.tokenColumn());
        GameParser.Fault flaw = parser.flaw();
        String problem = fault != null
                ? describe(fault)
                : flaw == null
                        ? null
                        : describe(flaw) + "; the game is read without that move and what follows from it";
        PgnEntry entry = new PgnEntry(game, parser.isGame(), problem, entryOmission, bytes, source.encoding());
        entryOmission = null;
        entry.problem().ifPresent(problems);
        return "".equals(bytes) && fault == null ? null : entry;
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
        GameParser parser = new GameParser(lexer, this::omit, language, isFarEnough);
        Token next = token == null ? lexer.next() : token;
        int firstLine = lexer.lineNumber();
        boolean hasText = next != Token.END;
        while (!parser.endsBefore(next)) {
            parser.take(next);
            next = lexer.next();
        }
        token = next;
        if (!parser.isGame() && hasText) {
            omit(firstLine, "text outside the games");
        }
        return parser;
    }

    private void omit(int line, String what) {
        entryOmission = entryOmission == null ? what + " (line " + line + ")" : entryOmission;
        firstOmission = firstOmission == null ? entryOmission : firstOmission;
    }

    private String describe(GameParser.Fault fault) {
        // Damage to a compressed file names the file itself, and has no line.
        boolean isNamed = fault.cause().startsWith(source.name() + " ");
        return isNamed ? fault.cause() : source.name() + ":" + fault.line() + ": " + fault.cause();
    }
}
