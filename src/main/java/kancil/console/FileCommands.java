package kancil.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.board.Board;
import kancil.notation.Epd;
import kancil.notation.EpdReader;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnReader;
import kancil.notation.pgn.PgnWriter;

/** The commands that bring games and positions in, and take them out. */
final class FileCommands {
    private static final Pattern NUMBERED = Pattern.compile("(.*\\S)\\s++([0-9]{1,9})");

    private final Session session;

    FileCommands(Session session) {
        this.session = session;
    }

    List<Command> all() {
        return List.of(
                Command.of("pgnsave", "FILE", "Add the game to a PGN file", this::saveGame),
                Command.of("pgnload", "FILE [N]", "Load the first or Nth game, to play on", this::loadGame),
                Command.of("pgnreplay", "FILE [N]", "Load a game, to step through it", this::replay),
                Command.of("epdsave/save", "FILE", "Add the position to an EPD file", this::savePosition),
                Command.of("epdload/load", "FILE", "Set up the first position of an EPD file", this::loadPosition),
                Command.of(
                        "setboard", "FEN", "Set up a position", fen -> setUp(Fen.parse(fen.rest(), session.variant()))),
                Command.of("epd", "LINE", "Set up the position of an EPD record", this::setUpRecord),
                Command.of("fen", "Show the position as FEN", () -> session.say(Fen.format(session.board()))));
    }

    private void saveGame(Arguments arguments) throws IOException {
        Path file = arguments.file();
        PgnWriter.append(session.players.sign(session.game.record()), file);
        session.say("Added the game to " + file);
    }

    private void loadGame(Arguments arguments) throws IOException {
        String text = arguments.rest();
        Matcher numbered = NUMBERED.matcher(text);
        PgnGame game = numbered.matches() && !Files.exists(Arguments.path(text))
                ? PgnReader.readGame(Arguments.path(numbered.group(1)), Integer.parseInt(numbered.group(2)))
                : PgnReader.readGame(Arguments.path(text), 1);
        session.begin(new Game(game));
        session.say("Loaded " + game.tag("White").orElse("?") + " - "
                + game.tag("Black").orElse("?") + ", " + game.result() + ", "
                + Wording.count((session.game.length() + 1) / 2, "move") + ".");
    }

    private void replay(Arguments arguments) throws IOException {
        loadGame(arguments);
        new ReplayCommands(session).goTo(0);
    }

    private void savePosition(Arguments arguments) throws IOException {
        Path file = arguments.file();
        Epd.of(session.board()).appendTo(file);
        session.say("Added the position to " + file);
    }

    private void loadPosition(Arguments arguments) throws IOException {
        Path file = arguments.file();
        try (EpdReader records = EpdReader.open(file, session.variant(), session::say)) {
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
        session.begin(Game.from(board, Variant.neededBy(board)));
    }
}
