package kancil.console.session;

import java.util.List;
import kancil.board.Board;
import kancil.board.Color;
import kancil.console.view.PlainView;
import kancil.console.view.Scene;
import kancil.console.view.Scoresheet;
import kancil.engine.Engine;
import kancil.game.GameTree;
import kancil.notation.Excerpt;
import org.jspecify.annotations.Nullable;

/** Keeps the view up with the game. */
public final class Presenter {
    /** Tells one state of a game's board, or of its record, from another. */
    private record Revision(GameTree game, int changes) {}

    private final Session session;
    private final Referee referee;
    private final Tutor tutor;
    private @Nullable Revision boardStamp;
    private @Nullable Revision recordStamp;
    private List<Scoresheet.Point> graph = List.of();
    private @Nullable Scoresheet sheet;
    private @Nullable Scene shown;
    private boolean diagramIsDue;

    public Presenter(Session session, Referee referee, Tutor tutor) {
        this.session = session;
        this.referee = referee;
        this.tutor = tutor;
    }

    public void refresh() {
        GameTree game = session.game();
        Revision board = new Revision(game, game.steps());
        if (!board.equals(boardStamp)) {
            boardStamp = board;
            sheet = null;
            diagramIsDue = !session.isQuiet();
        }
        if (!(session.view() instanceof PlainView)) {
            Scene scene = scene(game);
            if (!scene.equals(shown)) {
                shown = scene;
                session.view().show(scene);
            }
        }
        if (diagramIsDue && !referee.isKancilsTurn()) {
            diagramIsDue = false;
            if (!session.view().isGraphic()) {
                session.say(session.looks().draw(game.board()));
            }
        }
    }

    public String prompt() {
        return Color.name(session.board().sideToMove()) + " (" + session.board().fullmoveNumber() + ") : ";
    }

    private Scene scene(GameTree game) {
        Revision record = new Revision(game, game.edits());
        if (!record.equals(recordStamp)) {
            recordStamp = record;
            graph = Scoresheets.graph(game);
            sheet = null;
        }
        sheet = sheet == null ? Scoresheets.of(game, graph) : sheet;
        return new Scene(
                new Scene.Position(game.board().setup(), game.board().lastMove()),
                sheet,
                List.of(player(Color.WHITE), player(Color.BLACK)),
                status(game),
                session.thinker().thoughtAt(game.cursor(), session.isAnalysing()),
                prompt(),
                referee.obstacle().isEmpty(),
                session.looks());
    }

    private Scene.Player player(int color) {
        Board board = session.board();
        int elo = session.playLimits().terms().elo();
        String name = session.isInExercise()
                ? Color.name(color)
                : session.players().name(session.game().head(), color);
        return new Scene.Player(
                Excerpt.printable(name.equals(Engine.NAME) ? name + " (" + (elo == 0 ? "full" : elo) + ")" : name),
                session.isInExercise() ? "" : session.clocks().reading(color),
                color == board.sideToMove() && !session.game().isOver(),
                Scoresheets.captured(board, color),
                Scoresheets.points(board, color) - Scoresheets.points(board, Color.opposite(color)));
    }

    private String status(GameTree game) {
        String turn = Color.name(game.board().sideToMove()) + " to move";
        if (session.isAnalysing()) {
            turn += ", analysing";
        } else if (session.isInExercise()) {
            return tutor.isAsking() ? turn + "; hint, skip" : "Enter: next; exit: the game";
        } else if (referee.isKancilsTurn()) {
            turn = "Kancil is thinking";
        } else if (!referee.isLive() && game.isAtEndOfGame()) {
            turn = game.head().result() + "; go plays on";
        } else if (!referee.isLive()) {
            turn = game.sideLine().isPresent() ? "Side line; back leaves it" : "Replay; End: the last move";
        } else if (game.board().inCheck()) {
            turn += ", in check";
        }
        return game.result().map(String::valueOf).map(Excerpt::printable).orElse(turn);
    }
}
