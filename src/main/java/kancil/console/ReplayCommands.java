package kancil.console;

import java.util.List;
import kancil.board.Board;

/** The commands that step through the game. */
final class ReplayCommands {
    private final Session session;

    ReplayCommands(Session session) {
        this.session = session;
    }

    List<Command> all() {
        return List.of(
                Command.of("first", "Go to the start of the game", () -> goTo(0)),
                Command.of("last", "Go to the end of the game", () -> goTo(session.game.length())),
                Command.of(
                        "next/n", "Go one move on", () -> goTo(session.board().ply() + 1)),
                Command.of(
                        "previous/p",
                        "Go one move back",
                        () -> goTo(session.board().ply() - 1)));
    }

    void goTo(int ply) {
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
}
