package kancil.console.command;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Move;
import kancil.board.StartPositions;
import kancil.console.session.Players;
import kancil.console.session.Referee;
import kancil.console.session.Session;
import kancil.console.session.Tutor;
import kancil.engine.DrawPolicy;
import kancil.game.GameResult;
import kancil.game.GameTree;
import kancil.notation.San;
import kancil.notation.Variant;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.Score;

/** The commands that start, steer and end a game. */
final class GameCommands {
    /** The longest that Kancil considers a hint or a draw. */
    private static final long GLANCE_MILLIS = 1000;

    private final Session session;
    private final Referee referee;
    private final Tutor tutor;
    private int chosenSide = Color.WHITE;

    GameCommands(Session session, Referee referee, Tutor tutor) {
        this.tutor = tutor;
        this.session = session;
        this.referee = referee;
    }

    List<Command> all() {
        return List.of(
                Command.of(
                        "new",
                        "Start a game, as White or as the side you chose",
                        () -> start(Board.standard(), Variant.STANDARD)),
                Command.of("new 960", "[N]", "Start Chess960, at random or from number 0 to 959", this::startChess960),
                Command.of("go", "Kancil takes the side to move", () -> seatKancil(sideToMove())),
                Command.of("force/manual", "You move for both sides", session.players()::setManual),
                Command.of("white", "Kancil plays White", () -> changeEnds(Color.WHITE)),
                Command.of("black", "Kancil plays Black", () -> changeEnds(Color.BLACK)),
                Command.of("side", "white|black", "Play this colour, now and in new games", this::chooseSide),
                Command.of("switch", "Pass the turn", this::pass),
                Command.of("undo", "Take back one move, and play that side", () -> takeBack(1)),
                Command.of("remove/takeback", "Take back your last move and the reply", this::remove),
                Command.of("hint", "Suggest a move; in an exercise, first the piece", this::hint),
                Command.of("draw", "Offer a draw", this::offerDraw),
                Command.of("resign", "Give up", this::resign),
                Command.of("result", "R [REASON]", "End the game with 1-0, 0-1, 1/2-1/2 or *", this::declare),
                Command.of("activate", "Play on after a flag or a result", this::playOn),
                Command.of("quit", "Leave Kancil", session::quit),
                Command.of("exit", "Leave the analysis, the exercises, or else Kancil", this::exit));
    }

    private void start(Board board, Variant variant) {
        session.begin(GameTree.from(board, variant));
        changeEnds(Color.opposite(chosenSide));
    }

    private void startChess960(Arguments arguments) {
        int number = arguments.hasNext()
                ? arguments.number(0, StartPositions.COUNT - 1)
                : ThreadLocalRandom.current().nextInt(StartPositions.COUNT);
        start(Board.of(StartPositions.chess960(number, number)), Variant.CHESS960);
        session.say("Chess960, position " + number + ".");
    }

    private void seatKancil(int color) {
        requireGameOn();
        session.setAnalysing(false);
        session.players().seatKancil(color);
        referee.playOnFromHere();
    }

    private void changeEnds(int kancilsColor) {
        seatKancil(kancilsColor);
        session.turnBoardFor(Color.opposite(kancilsColor));
    }

    private void chooseSide(Arguments arguments) {
        chosenSide = arguments.color();
        if (session.game().isOver() || session.isInExercise()) {
            session.say("You will play " + Color.name(chosenSide) + " in the next game.");
        } else {
            changeEnds(Color.opposite(chosenSide));
            session.say("You play " + Color.name(chosenSide) + ".");
        }
    }

    private void pass() {
        requireGameOn();
        if (session.board().inCheck()) {
            throw new IllegalArgumentException("a side in check cannot pass");
        }
        referee.play(Move.NONE);
    }

    private void remove() {
        Players players = session.players();
        takeBack(players.kancilPlays(sideToMove()) ? 1 : 2);
    }

    private void takeBack(int plies) {
        session.requireOwnGame();
        boolean isMainLine = session.game().sideLine().isEmpty();
        if (isMainLine && session.board().ply() < plies) {
            throw new IllegalArgumentException("there are not enough moves to take back");
        }
        session.game().takeBack(plies);
        if (isMainLine) {
            session.clocks().rewindTo(session.board().ply());
            session.players().seatUser(sideToMove());
        }
    }

    private void hint() {
        if (session.isInExercise()) {
            tutor.hint();
            return;
        }
        requireGameOn();
        session.say("Hint: " + San.format(session.board(), glance().bestMove()));
    }

    private void offerDraw() {
        returnToGame();
        if (session.players().isManual() || acceptsDraw()) {
            referee.end(new GameResult(GameResult.DRAWN, "Draw agreed"));
        } else {
            session.say("Kancil declines the draw.");
        }
    }

    private boolean acceptsDraw() {
        Score score = glance().best().score();
        int ours = session.players().kancilPlays(sideToMove()) ? score.value() : -score.value();
        return DrawPolicy.accepts(session.board(), new Score(score.isMate(), ours), 0);
    }

    private Report glance() {
        session.thinker().rest();
        Limits limits = session.playLimits().forStudy();
        Limits brief = limits.withMoveMillis(Math.min(limits.moveMillis(), GLANCE_MILLIS));
        return session.engine().study(session.board(), brief);
    }

    private void resign() {
        returnToGame();
        int loser =
                session.players().isManual() ? sideToMove() : session.players().usersColor();
        referee.end(GameResult.winFor(Color.opposite(loser), Color.name(loser) + " resigns"));
    }

    private void declare(Arguments arguments) {
        String result = arguments.choice("1-0", "0-1", GameResult.DRAWN, GameResult.UNFINISHED);
        returnToGame();
        String reason = arguments.rest().replaceAll("[{}]", "").strip();
        referee.end(new GameResult(result, reason.isEmpty() ? "As declared" : reason));
    }

    private void playOn() {
        session.requireOwnGame();
        if (session.board().legalMoves().length == 0) {
            throw new IllegalArgumentException("there is no legal move; take one back with undo or remove");
        }
        if (session.game().isOver() || (session.game().isAtEndOfGame() && !referee.isLive())) {
            session.game().playOn();
        }
        session.say("The game is on.");
    }

    private void exit() {
        if (session.isAnalysing()) {
            session.setAnalysing(false);
        } else if (session.isInExercise()) {
            session.endExercise();
            session.say("Back at the game.");
        } else {
            session.quit();
        }
    }

    /** A result belongs to the game that was played, and not to a line that the user is looking at. */
    private void returnToGame() {
        session.requireOwnGame();
        if (!referee.isLive()) {
            session.game().goToEnd();
        }
        requireGameOn();
    }

    private void requireGameOn() {
        session.requireOwnGame();
        session.game().result().ifPresent(result -> {
            throw new IllegalArgumentException("the game is over, " + result + "; try new, remove or activate");
        });
    }

    private int sideToMove() {
        return session.board().sideToMove();
    }
}
