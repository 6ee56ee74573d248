package kancil.console;

import java.util.Optional;
import java.util.OptionalInt;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Outcome;
import kancil.board.Piece;
import kancil.console.Game.Ending;
import kancil.console.Thinker.Task;
import kancil.engine.Options;
import kancil.notation.Excerpt;
import kancil.notation.MoveException;
import kancil.notation.San;
import kancil.search.Limits;
import kancil.search.Report;

/** Runs the game: takes both sides' moves, watches the clocks, and ends it. */
final class Referee {
    /** A user who has walked away should not come back to a hot machine. */
    private static final long LONGEST_PONDER_MILLIS = 60_000;

    private final Session session;
    private final Scorebook scorebook;

    Referee(Session session) {
        this.session = session;
        scorebook = new Scorebook(session);
    }

    static String winFor(int color) {
        return color == Color.WHITE ? "1-0" : "0-1";
    }

    /** Plays the user's move, or says why not. */
    void takeMove(String text) {
        Optional<String> obstacle = obstacle();
        try {
            int move = San.parse(session.board(), text);
            if (obstacle.isEmpty()) {
                play(move);
            } else {
                refuse(text, obstacle.get());
            }
        } catch (MoveException fault) {
            switch (fault.kind()) {
                case MALFORMED ->
                    session.say("Invalid move: " + Excerpt.of(text) + " is neither a move nor a command; try help");
                case AMBIGUOUS -> refuse(text, obstacle.orElse(String.valueOf(fault.getMessage())));
                case ILLEGAL -> refuse(text, obstacle.orElseGet(() -> Refusal.reason(session.board(), text)));
            }
        }
    }

    /** Returns why the user may not move now. */
    Optional<String> obstacle() {
        if (isKancilsTurn()) {
            return Optional.of("not your turn: Kancil is thinking, and Ctrl-C makes it move");
        }
        return session.game.ending().map(ending -> "the game is over, " + ending.text());
    }

    boolean isKancilsTurn() {
        return isContest() && session.players.kancilPlays(session.board().sideToMove());
    }

    /** Plays a legal move or a pass. */
    void play(int move) {
        Board board = session.board();
        session.clocks.press(board.sideToMove(), board.ply());
        session.game.play(move);
        if (session.analysing) {
            session.players.seatUser(board.sideToMove());
            return;
        }
        Outcome.of(board)
                .map(Ending::of)
                .filter(ending -> !session.game.hasWaived(ending))
                .ifPresent(this::end);
    }

    void end(Ending ending) {
        session.thinker.rest();
        session.game.end(ending);
        session.say(ending.text());
        session.players.userName().ifPresent(name -> session.attempt(() -> scorebook.keep(name, ending.result())));
    }

    void watchFlag() {
        session.clocks.fallenFlag().ifPresent(loser -> {
            int winner = Color.opposite(loser);
            Board board = session.board();
            String result = board.ofColor(winner) == board.pieces(winner, Piece.KING) ? Game.DRAWN : winFor(winner);
            Ending ending = new Ending(result, Color.name(loser) + "'s flag fell");
            if (!session.game.hasWaived(ending)) {
                end(ending);
            }
        });
    }

    /** Sets the clocks and the engine to what the game now calls for. */
    void proceed() {
        Game game = session.game;
        int side = game.board().sideToMove();
        boolean underWay = isKancilsTurn() || (isContest() && game.board().ply() > 0);
        session.clocks.run(underWay ? OptionalInt.of(side) : OptionalInt.empty());
        Limits deep = session.clocks.depthLimit();
        if (session.analysing && game.board().legalMoves().length > 0) {
            session.thinker.pursue(Task.ANALYSE, game, deep, report -> {});
        } else if (isKancilsTurn()) {
            session.thinker.pursue(Task.MOVE, game, session.clocks.limitsForMove(side), this::playKancilsMove);
        } else if (underWay && session.engine.get(Options.PONDER)) {
            session.thinker.pursue(Task.PONDER, game, deep.withMoveMillis(LONGEST_PONDER_MILLIS), report -> {});
        } else {
            session.thinker.rest();
        }
    }

    private boolean isContest() {
        return !session.analysing && !session.players.isManual() && !session.game.isOver();
    }

    private void playKancilsMove(Report result) {
        int move = result.bestMove();
        session.say("My move is : " + San.format(session.board(), move));
        session.attempt(() -> session.universal.send(move));
        play(move);
    }

    private void refuse(String text, String reason) {
        session.say("Illegal move: " + text + " (" + reason + ")");
    }
}
