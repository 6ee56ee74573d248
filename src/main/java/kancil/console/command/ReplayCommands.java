package kancil.console.command;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kancil.board.Board;
import kancil.console.session.Session;
import kancil.console.session.Wording;
import kancil.game.GameNode;
import kancil.game.GameTree;

/** The commands that step through the game. */
final class ReplayCommands {
    private static final Pattern MOVE_NUMBER = Pattern.compile("([0-9]{1,6})(?:\\.|(\\.\\.\\.?|\u2026))?");

    private final Session session;

    ReplayCommands(Session session) {
        this.session = session;
    }

    List<Command> all() {
        return List.of(
                Command.of(
                        "first",
                        "Go to the start of the game (Home)",
                        () -> visit(session.game().mainLine(), 0)),
                Command.of("last", "Go to the end of the game (End)", this::last),
                Command.of("next/n", "Go one move on (Right)", () -> step(1)),
                Command.of("previous/p", "Go one move back (Left)", () -> step(-1)),
                Command.of("goto", "N [side]", "Go to move 23, or Black's 23...; in this side line", this::goTo));
    }

    /** Puts the position after a move on the board, and tells of the move where the screen does not. */
    static void visit(Session session, GameNode node) {
        visit(session, node, true);
    }

    private static void visit(Session session, GameNode node, boolean withNotes) {
        // A script does not merely look back: its next move is played from here.
        if (!session.isForPerson() && !session.isInExercise()) {
            session.players().setManual();
        }
        session.game().goTo(node);
        if (node.ply() > 0 && !session.view().isGraphic()) {
            Board before = session.game().boardBefore(node);
            session.say(withNotes ? Wording.marked(before, node) : Wording.line(before, List.of(node.move())));
        }
        if (withNotes && !session.view().isGraphic() && !Wording.comment(node).isEmpty()) {
            session.say(Wording.comment(node));
        }
    }

    private void last() {
        List<GameNode> line = session.game().mainLine();
        visit(line, line.size() - 1);
    }

    private void step(int plies) {
        visit(session.game().currentLine(), session.board().ply() + plies);
    }

    private void goTo(Arguments arguments) {
        String word = arguments.word();
        Matcher number = MOVE_NUMBER.matcher(word);
        if (!number.matches()) {
            throw Arguments.unexpected(word, "a move number such as 23, or 23... for Black");
        }
        GameTree game = session.game();
        List<GameNode> line =
                arguments.hasNext() && arguments.choice("side").equals("side") ? game.currentLine() : game.mainLine();
        Board start = game.head().startingBoard();
        int move = Integer.parseInt(number.group(1));
        int ply = 2 * (move - start.fullmoveNumber()) + (number.group(2) == null ? 1 : 2) - start.sideToMove();
        if ((ply < 0 && move > 0) || ply >= line.size()) {
            throw new IllegalArgumentException("the game has no move " + word);
        }
        visit(session, line.get(Math.max(0, ply)));
    }

    private void visit(List<GameNode> line, int ply) {
        if (ply < 0 || ply >= line.size()) {
            String whole = ply < 0 || session.game().sideLine().isEmpty() ? "game" : "side line";
            throw new IllegalArgumentException("this is the " + (ply < 0 ? "start" : "end") + " of the " + whole);
        }
        // Scripts count on one line for each step.
        visit(session, line.get(ply), session.isForPerson());
    }
}
