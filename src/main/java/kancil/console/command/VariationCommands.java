package kancil.console.command;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kancil.console.session.Scoresheets;
import kancil.console.session.Session;
import kancil.console.session.Wording;
import kancil.game.GameNode;
import kancil.game.GameTree;
import kancil.notation.Excerpt;
import kancil.notation.pgn.PgnText;

/** The commands that walk and edit the game's side lines and comments. */
final class VariationCommands {
    private static final Pattern WORDS = Pattern.compile("(?s)(?:^|(?<=]))(?:(?!\\[%).)++");

    private final Session session;

    VariationCommands(Session session) {
        this.session = session;
    }

    List<Command> all() {
        return List.of(
                Command.of("variations", "List the other lines from here, and for this move", this::list),
                Command.of("enter", "[N]", "Follow the first of them, or the Nth", this::enter),
                Command.of("back", "Go back to where this side line branches off", this::back),
                Command.of("promote", "Make this side line the line that it branches from", this::promote),
                Command.of("delete", "Delete this move and all that follows it", this::delete),
                Command.of("comment", "[TEXT]", "Add to this move's comment, or show it", this::comment),
                Command.of("nocomment", "Remove the words of this move's comment", this::removeComment));
    }

    private void list() {
        List<String> lines = new ArrayList<>();
        Scoresheets.sideLines(session.game()).forEach(line -> lines.add((lines.size() + 1) + ") " + line));
        session.say(lines.isEmpty() ? List.of("There is no side line here; another move starts one.") : lines);
    }

    private void enter(Arguments arguments) {
        List<GameNode> branches = session.game().branches();
        if (branches.isEmpty()) {
            throw new IllegalArgumentException("there is no side line here; another move starts one");
        }
        ReplayCommands.visit(session, branches.get(arguments.hasNext() ? arguments.number(1, branches.size()) - 1 : 0));
    }

    private void back() {
        ReplayCommands.visit(
                session, session.game().currentLine().get(sideLine().ply() - 1));
    }

    private void promote() {
        session.requireOwnGame();
        String first = describe(sideLine());
        session.game().promote();
        keepUserToMove();
        session.say(
                first + (session.game().sideLine().isEmpty() ? " is now the main line." : " has moved up one level."));
    }

    private void delete() {
        session.requireOwnGame();
        if (session.board().ply() == 0) {
            throw new IllegalArgumentException("there is no move here to delete; this is the start of the game");
        }
        String gone = describe(session.game().cursor());
        session.game().delete();
        keepUserToMove();
        session.say("Deleted " + gone + " and all that followed it.");
    }

    private void comment(Arguments arguments) {
        GameTree game = session.game();
        if (arguments.hasNext()) {
            session.requireOwnGame();
            PgnText added = PgnText.of(Excerpt.printable(arguments.rest()));
            game.setComments(PgnText.joined(
                    Stream.concat(game.cursor().comments().stream(), Stream.of(added))
                            .toList(),
                    " "));
        }
        String comment = Wording.comment(game.cursor());
        session.say(comment.isEmpty() ? "There is no comment here." : "Comment: " + comment);
    }

    private void removeComment() {
        session.requireOwnGame();
        GameTree game = session.game();
        game.setComments(game.cursor().comments().stream()
                .map(comment -> comment.without(WORDS))
                .filter(comment -> !comment.isEmpty())
                .toList());
    }

    /** Editing is no request for Kancil to move. */
    private void keepUserToMove() {
        if (session.game().isAtEndOfGame()) {
            session.players().seatUser(session.board().sideToMove());
        }
    }

    private GameNode sideLine() {
        return session.game().sideLine().orElseThrow(() -> new IllegalArgumentException("this is the main line"));
    }

    private String describe(GameNode node) {
        return Wording.marked(session.game().boardBefore(node), node);
    }
}
