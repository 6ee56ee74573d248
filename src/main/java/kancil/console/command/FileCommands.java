package kancil.console.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.board.Board;
import kancil.console.data.Adjournment;
import kancil.console.session.Scorebook;
import kancil.console.session.Session;
import kancil.console.session.Wording;
import kancil.game.GameTree;
import kancil.io.InputFile;
import kancil.notation.Dialect;
import kancil.notation.Epd;
import kancil.notation.EpdReader;
import kancil.notation.Fen;
import kancil.notation.PieceLetters;
import kancil.notation.Variant;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;
import kancil.study.GameFinder;

/** The commands that bring games and positions in, and take them out. */
final class FileCommands {
    private static final Pattern NUMBERED = Pattern.compile("(.*\\S)\\s++([0-9]{1,9})");

    private static final Pattern NAMES_GAMES = Pattern.compile("(?i)\\.pgn\\b[^/\\\\]*$");
    private static final int SAMPLED_GAMES = 10;

    private final Session session;
    private final Scorebook scorebook;

    FileCommands(Session session, Scorebook scorebook) {
        this.scorebook = scorebook;
        this.session = session;
    }

    List<Command> all() {
        return List.of(
                Command.of("pgnsave", "FILE", "Add the game to a PGN file", this::saveGame),
                Command.of("pgnload", "FILE [N]", "Load the first or Nth game, to play on", this::loadGame),
                Command.of("pgnreplay", "FILE [N]", "Load a game, to step through it", this::replay),
                Command.of("epdsave", "FILE", "Add the position to an EPD file", this::savePosition),
                Command.of("epdload", "FILE", "Set up the first position of an EPD file", this::loadPosition),
                Command.of(
                        "save",
                        "FILE",
                        "pgnsave for a .pgn file, and else epdsave",
                        byKind(this::saveGame, this::savePosition)),
                Command.of(
                        "load",
                        "FILE",
                        "pgnload for a .pgn file, and else epdload",
                        byKind(this::loadGame, this::loadPosition)),
                Command.of("encoding", "NAME", "Files are in this encoding, such as windows-1252", this::encoding),
                Command.of("language", "CODE", "Read files with these piece letters, such as de", this::language),
                Command.of(
                        "setboard", "FEN", "Set up a position", fen -> setUp(Fen.parse(fen.rest(), session.variant()))),
                Command.of("epd", "LINE", "Set up the position of an EPD record", this::setUpRecord),
                Command.of("fen", "Show the position as FEN", () -> session.say(Fen.format(session.board()))));
    }

    private void saveGame(Arguments arguments) throws IOException {
        if (arguments.isStream()) {
            session.say(Wording.pgn(scorebook.record()));
            return;
        }
        Path file = arguments.file();
        requireEnglish(file);
        PgnWriter.append(scorebook.record(), session.dialect().writtenEncoding(), file);
        session.say("Added the game to " + file);
    }

    /** Games are written with English letters, and a file that mixed them with others could not be read. */
    private void requireEnglish(Path file) throws IOException {
        Dialect dialect = session.dialect();
        if (dialect.language() != PieceLetters.EN
                && Files.isRegularFile(file)
                && faults(file, dialect) < faults(file, new Dialect(dialect.encoding(), PieceLetters.EN))) {
            throw new IOException(file + " has the piece letters of " + dialect.language()
                    + ", and games are saved in English, so nothing was added to it; name another file");
        }
    }

    private static int faults(Path file, Dialect dialect) throws IOException {
        List<String> problems = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(InputFile.of(file), dialect, problems::add)) {
            for (int entry = 0; entry < SAMPLED_GAMES; entry++) {
                reader.nextEntry();
            }
        }
        return problems.size();
    }

    private void loadGame(Arguments arguments) throws IOException {
        PgnGame game = read(arguments);
        Optional<Adjournment> adjournment = Optional.empty();
        try {
            adjournment = Adjournment.of(game);
        } catch (IllegalArgumentException unreadable) {
            session.say("The level and the clocks in its tag " + Adjournment.TAG + " are not taken: "
                    + unreadable.getMessage());
        }
        scorebook.takeUp(game, adjournment);
        adjournment.ifPresent(setup -> session.say(setup.terms().toString()));
    }

    private PgnGame read(Arguments arguments) throws IOException {
        String text = arguments.rest();
        Matcher numbered = NUMBERED.matcher(text);
        boolean isNumbered = numbered.matches() && !Files.exists(Arguments.path(text));
        String name = isNumbered ? numbered.group(1) : text;
        int number = isNumbered ? Integer.parseInt(numbered.group(2)) : 1;
        InputFile file = InputFile.of(Arguments.path(name));
        PgnGame game = PgnReader.readGame(file, session.dialect(), number, session::say);
        session.say("Loaded " + Wording.game(game) + ".");
        new GameFinder(file, session.dialect(), session::stopIfInterrupted)
                .laterCopy(game, number)
                .ifPresent(later -> session.say("Game " + later + " seems to be a later copy of it: pgnload " + name
                        + " " + later + " loads that."));
        return game;
    }

    private void replay(Arguments arguments) throws IOException {
        scorebook.takeUp(read(arguments), Optional.empty());
        session.players().setManual();
        session.game().goTo(session.game().mainLine().get(0));
    }

    private static Command.Action byKind(Command.Action forGames, Command.Action forPositions) {
        return arguments -> (NAMES_GAMES
                                .matcher(String.join(" ", arguments.ahead()))
                                .find()
                        ? forGames
                        : forPositions)
                .run(arguments);
    }

    private void encoding(Arguments arguments) {
        session.setDialect(session.dialect().withEncoding(arguments.rest()));
        session.say("Files are read as " + session.dialect().encoding().orElseThrow() + ".");
    }

    private void language(Arguments arguments) {
        session.setDialect(session.dialect().withLanguage(arguments.word()));
        session.say(
                "Files are read with the piece letters of " + session.dialect().language() + ".");
    }

    private void savePosition(Arguments arguments) throws IOException {
        if (arguments.isStream()) {
            session.say(Epd.of(session.board()).format());
            return;
        }
        Path file = arguments.file();
        Epd.of(session.board()).appendTo(file);
        session.say("Added the position to " + file);
    }

    private void loadPosition(Arguments arguments) throws IOException {
        Path file = arguments.file();
        try (EpdReader records =
                EpdReader.open(InputFile.of(file), session.dialect(), session.variant(), session::say)) {
            Epd record = records.next();
            if (record == null) {
                throw new IOException(file + " holds no position");
            }
            setUp(record.board());
        }
    }

    private void setUpRecord(Arguments arguments) {
        setUp(Epd.parse(arguments.rest(), session.variant()).board());
    }

    private void setUp(Board board) {
        session.begin(GameTree.from(board, Variant.neededBy(board)));
    }
}
