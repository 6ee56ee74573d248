package kancil.console.command;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import kancil.board.Bitboards;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.console.data.Adjournment;
import kancil.console.session.Players;
import kancil.console.session.Scorebook;
import kancil.console.session.Session;
import kancil.console.session.Wording;
import kancil.console.view.Looks;
import kancil.console.view.PlainView;
import kancil.game.Clocks;
import kancil.notation.Fen;

/** The commands that look at the game, and choose how it is drawn. */
final class ShowCommands {
    private final Session session;
    private final Scorebook scorebook;

    ShowCommands(Session session, Scorebook scorebook) {
        this.scorebook = scorebook;
        this.session = session;
    }

    List<Command> all() {
        return List.of(
                Command.of("d/show board", "Show the board and its FEN", this::board),
                Command.of("show game", "Show the game as PGN", this::game),
                Command.of("show time", "Show the time control and the clocks", this::time),
                Command.of("show rating", "Show both ratings", this::ratings),
                Command.of("show moves", "List the legal moves", () -> moves("move", move -> true)),
                Command.of("show capture", "List the captures", () -> moves("capture", Move::isCapture)),
                Command.of("show noncapture", "List the other moves", this::nonCaptures),
                Command.of("show escape", "List the ways out of check", this::escapes),
                Command.of("show pin", "List the pieces pinned to their kings", this::pins),
                Command.of("show eval/show score", "Explain the static evaluation", this::evaluation),
                Command.of("flip", "Turn the board round", () -> restyle(Looks::turnedRound)),
                Command.of("graphic", "Use the full-screen board", this::graphic),
                Command.of("nographic", "Use scrolling text", () -> restyle(looks -> looks.withGraphic(false))),
                Command.of("coords", "Label ranks and files", () -> restyle(looks -> looks.withCoordinates(true))),
                Command.of("nocoords", "Drop the labels", () -> restyle(looks -> looks.withCoordinates(false))));
    }

    private void board() {
        if (!session.view().isGraphic()) {
            session.say(session.looks().draw(session.board()));
        }
        session.say("Fen: " + Fen.format(session.board()));
    }

    private void game() {
        session.say(Wording.pgn(scorebook.record().withoutTag(Adjournment.TAG)));
    }

    private void time() {
        Clocks clocks = session.clocks();
        session.say(session.playLimits().terms().pace() + ". Time " + (clocks.countDown() ? "left" : "used")
                + ": White " + clocks.reading(Color.WHITE) + ", Black " + clocks.reading(Color.BLACK) + ".");
    }

    private void ratings() {
        Players players = session.players();
        session.say("Kancil: " + rating(players.rating(players.kancilsColor())) + ", you: "
                + rating(players.rating(players.usersColor())));
    }

    private static String rating(OptionalInt rating) {
        return rating.isPresent() ? String.valueOf(rating.getAsInt()) : "unrated";
    }

    private void moves(String noun, IntPredicate wanted) {
        session.say(Wording.moves(session.board(), noun, wanted));
    }

    private void nonCaptures() {
        moves("non-capture", move -> !Move.isCapture(move));
    }

    private void escapes() {
        if (session.board().inCheck()) {
            moves("escape", move -> true);
        } else {
            session.say(Color.name(session.board().sideToMove()) + " is not in check.");
        }
    }

    private void pins() {
        Board board = session.board();
        List<String> lines = new ArrayList<>();
        for (int color = 0; color < Color.COUNT; color++) {
            int king = board.kingSquare(color);
            long attackers = board.attackersOf(king, board.occupied());
            for (long rest = board.ofColor(color); rest != 0; rest = Bitboards.withoutFirst(rest)) {
                long uncovered = board.attackersOf(king, board.occupied() ^ Long.lowestOneBit(rest)) & ~attackers;
                if ((uncovered & ~board.ofColor(color)) != 0) {
                    lines.add(Color.name(color) + "'s " + Wording.piece(board, Bitboards.first(rest))
                            + " is pinned by the " + Wording.piece(board, Bitboards.first(uncovered)) + ".");
                }
            }
        }
        session.say(lines.isEmpty() ? List.of("No piece is pinned.") : lines);
    }

    private void evaluation() {
        session.say(session.engine().explain(session.board()));
    }

    private void graphic() {
        restyle(looks -> looks.withGraphic(true));
        if (session.view() instanceof PlainView) {
            session.say("The full-screen board needs a colour terminal, so the text stays plain.");
        }
    }

    private void restyle(UnaryOperator<Looks> change) {
        session.setLooks(change.apply(session.looks()));
    }
}
