package kancil.console;

import java.util.List;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Setup;
import kancil.console.Game.Ending;
import kancil.console.view.Scene;
import kancil.notation.Excerpt;
import org.jspecify.annotations.Nullable;

/** Keeps the view up with the game. */
final class Stage {
    private final Session session;
    private final Referee referee;
    private @Nullable Game game;
    private int changes;
    private Setup position;
    private @Nullable Scene shown;
    private boolean diagramIsDue;

    Stage(Session session, Referee referee) {
        this.session = session;
        this.referee = referee;
        position = session.board().setup();
    }

    void refresh() {
        Board board = session.board();
        if (game != session.game || changes != session.game.changes()) {
            game = session.game;
            changes = game.changes();
            position = board.setup();
            diagramIsDue = !session.quiet;
        }
        Scene scene = new Scene(
                position,
                board.lastMove(),
                session.game.sheet(),
                List.of(player(Color.WHITE), player(Color.BLACK)),
                status(),
                session.thinker.thought(),
                prompt(),
                referee.obstacle().isEmpty(),
                session.looks);
        if (!scene.equals(shown)) {
            shown = scene;
            session.view.show(scene);
        }
        if (diagramIsDue && !referee.isKancilsTurn()) {
            diagramIsDue = false;
            if (!session.view.isGraphic()) {
                session.say(session.looks.draw(board));
            }
        }
    }

    String prompt() {
        return Color.name(session.board().sideToMove()) + " (" + session.board().fullmoveNumber() + ") : ";
    }

    private Scene.Player player(int color) {
        return new Scene.Player(
                Excerpt.printable(session.players.name(session.game.record(), color)),
                session.clocks.reading(color),
                color == session.board().sideToMove() && !session.game.isOver());
    }

    private String status() {
        String turn = Color.name(session.board().sideToMove()) + " to move";
        if (session.analysing) {
            turn += ", analysing";
        } else if (referee.isKancilsTurn()) {
            turn = "Kancil is thinking";
        } else if (session.board().inCheck()) {
            turn += ", in check";
        }
        return session.game.ending().map(Ending::text).map(Excerpt::printable).orElse(turn);
    }
}
