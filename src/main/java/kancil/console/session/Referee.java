package kancil.console.session;

import java.util.Optional;
import java.util.OptionalInt;
import kancil.board.Board;
import kancil.board.Outcome;
import kancil.engine.Options;
import kancil.game.GameNode;
import kancil.game.GameResult;
import kancil.game.GameTree;
import kancil.notation.Excerpt;
import kancil.notation.MoveException;
import kancil.notation.San;
import kancil.search.Limits;
import kancil.search.Report;
import org.jspecify.annotations.Nullable;

/** Runs the game: takes both sides' moves, watches the clocks, and ends it. */
public final class Referee {
    /** A user who has walked away should not come back to a hot machine. */
    private static final long LONGEST_PONDER_MILLIS = 60_000;

    private final Session session;
    private final Scorebook scorebook;
    /** Where play goes on although the record goes further. Anywhere else inside it, the user is only looking. */
    private @Nullable GameNode playedFrom;

    public Referee(Session session, Scorebook scorebook) {
        this.session = session;
        this.scorebook = scorebook;
    }

    /** Reads the user's move, or says why it cannot be played. */
    public OptionalInt readMove(String text) {
        Optional<String> obstacle = obstacle();
        try {
            int move = San.parse(session.board(), text);
            if (obstacle.isEmpty()) {
                return OptionalInt.of(move);
            }
            refuse(text, obstacle.get());
        } catch (MoveException fault) {
            switch (fault.kind()) {
                case MALFORMED ->
                    session.say("Invalid move: " + Excerpt.of(text) + " is neither a move nor a command; try help");
                case AMBIGUOUS -> refuse(text, obstacle.orElse(String.valueOf(fault.getMessage())));
                case ILLEGAL -> refuse(text, obstacle.orElseGet(() -> Refusal.reason(session.board(), text)));
            }
        }
        return OptionalInt.empty();
    }

    /** Returns why the user may not move now. */
    Optional<String> obstacle() {
        if (isKancilsTurn()) {
            return Optional.of("not your turn: Kancil is thinking, and Ctrl-C makes it move");
        }
        return session.game().result().map(result -> "the game is over, " + result);
    }

    boolean isKancilsTurn() {
        return isContest() && session.players().kancilPlays(session.board().sideToMove());
    }

    /** Tells whether Kancil answers moves here. */
    public boolean isContest() {
        return isLive()
                && !session.isAnalysing()
                && !session.players().isManual()
                && !session.game().isOver();
    }

    /** Tells whether a move here belongs to the game itself, and not to a side line. */
    public boolean isLive() {
        GameTree game = session.game();
        return !session.isInExercise()
                && (!session.isForPerson()
                        || (game.isAtEndOfGame() && (game.isOver() || !game.hasRecordedResult()))
                        || game.cursor().equals(playedFrom));
    }

    public void playOnFromHere() {
        playedFrom = session.game().cursor();
    }

    /** Plays a legal move or a pass. */
    public void play(int move) {
        GameTree game = session.game();
        Board board = game.board();
        if (!isLive()) {
            game.explore(move);
            return;
        }
        int mover = board.sideToMove();
        session.clocks().press(mover, board.ply());
        game.play(move);
        game.promoteToMainLine();
        playedFrom = game.isAtEndOfGame() ? null : game.cursor();
        if (session.clocks().countDown()) {
            game.setClock((long) session.clocks().of(mover).leftMillis());
        }
        if (session.isAnalysing()) {
            session.players().seatUser(board.sideToMove());
        } else if (game.isAtEndOfGame()) {
            Outcome.of(board).map(GameResult::of).ifPresent(this::endUnlessWaived);
        }
    }

    public void end(GameResult result) {
        session.thinker().rest();
        session.game().end(result);
        session.say(result.toString());
        session.attempt(() -> scorebook.keep(result));
        if (session.isForPerson() && !session.isQuiet()) {
            session.say("review goes over the game; new starts another.");
        }
    }

    public void watchFlag() {
        session.clocks().fallenFlag().ifPresent(loser -> endUnlessWaived(GameResult.flagFall(session.board(), loser)));
    }

    /** Sets the clocks and the engine to what the game now calls for. */
    public void proceed() {
        GameTree game = session.game();
        Thinker thinker = session.thinker();
        int side = game.board().sideToMove();
        boolean underWay = isKancilsTurn() || (isContest() && game.board().ply() > 0);
        session.clocks().run(underWay ? OptionalInt.of(side) : OptionalInt.empty());
        Limits deep = session.playLimits().depthOnly();
        if (session.isAnalysing() && game.board().legalMoves().length > 0) {
            thinker.pursue(Thinker.Task.ANALYSE, game, deep, report -> {});
        } else if (isKancilsTurn()) {
            thinker.pursue(Thinker.Task.MOVE, game, session.playLimits().forMove(side), this::playKancilsMove);
        } else if (underWay && session.engine().get(Options.PONDER)) {
            thinker.pursue(Thinker.Task.PONDER, game, deep.withMoveMillis(LONGEST_PONDER_MILLIS), report -> {});
        } else {
            thinker.rest();
        }
    }

    private void endUnlessWaived(GameResult result) {
        if (!session.game().hasWaived(result)) {
            end(result);
        }
    }

    private void playKancilsMove(Report result) {
        int move = result.bestMove();
        session.say("My move is : " + San.format(session.board(), move));
        session.attempt(() -> session.universal().send(move));
        session.players().noteKancilsMove(session.board().sideToMove());
        play(move);
    }

    private void refuse(String text, String reason) {
        session.say("Illegal move: " + text + " (" + reason + ")");
    }
}
