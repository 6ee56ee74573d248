package kancil.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.analysis.Annotator;
import kancil.analysis.Solver;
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
                Command.of("first", "Go to the start of the game", () -> goTo(0)),
                Command.of("last", "Go to the end of the game", () -> goTo(session.game.length())),
                Command.of(
                        "next/n", "Go one move on", () -> goTo(session.board().ply() + 1)),
                Command.of(
                        "previous/p",
                        "Go one move back",
                        () -> goTo(session.board().ply() - 1)),
                Command.of("epdsave/save", "FILE", "Add the position to an EPD file", this::savePosition),
                Command.of("epdload/load", "FILE", "Set up the first position of an EPD file", this::loadPosition),
                Command.of(
                        "setboard", "FEN", "Set up a position", fen -> setUp(Fen.parse(fen.rest(), session.variant()))),
                Command.of("epd", "LINE", "Set up the position of an EPD record", this::setUpRecord),
                Command.of("fen", "Show the position as FEN", () -> session.say(Fen.format(session.board()))),
                Command.of("solve/solveepd", "FILE", "Run a test suite, within st and depth", this::solve),
                Command.of("annotate", "Annotate the game, within st and depth", this::annotate));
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
        goTo(0);
    }

    private void goTo(int ply) {
        if (ply < 0 || ply > session.game.length()) {
            throw new IllegalArgumentException("this is the " + (ply < 0 ? "start" : "end") + " of the game");
        }
        session.players.setManual();
        session.game.goTo(ply);
        if (ply > 0 && !session.view.isGraphic()) {
            Board before = session.board().copy();
            before.unmake();
            session.say(Wording.line(before, List.of(session.board().lastMove())));
        }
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

    private void solve(Arguments arguments) throws IOException {
        Path file = arguments.file();
        Solver solver = new Solver(session.analyst(), session::say, session::say);
        session.say(solver.solve(file, session.variant()).summary());
    }

    private void annotate() {
        if (session.game.length() == 0) {
            throw new IllegalArgumentException("the game has no moves yet");
        }
        session.say("Annotating " + Wording.count(session.game.length() + 1, "position") + "; Ctrl-C stops it.");
        List<String> lines = new ArrayList<>();
        Annotator annotator = new Annotator(session.analyst(), lines::add);
        PgnGame signed = session.players.sign(session.game.record());
        session.game.annotate(annotator.annotate(signed));
        lines.add("");
        lines.addAll(PgnWriter.format(session.game.record()).strip().lines().toList());
        session.say(lines);
    }
}
