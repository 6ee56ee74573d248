package kancil.console;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kancil.notation.pgn.PgnGame;
import kancil.study.Annotator;
import kancil.study.Solver;

/** The commands that set the engine to a test suite or to a whole game. */
final class StudyCommands {
    private final Session session;

    StudyCommands(Session session) {
        this.session = session;
    }

    List<Command> all() {
        return List.of(
                Command.of("solve/solveepd", "FILE", "Run a test suite, within st and depth", this::solve),
                Command.of("annotate", "Annotate the game, within st and depth", this::annotate));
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
        lines.addAll(Wording.pgn(session.game.record()));
        session.say(lines);
    }
}
