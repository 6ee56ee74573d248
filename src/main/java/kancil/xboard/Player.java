package kancil.xboard;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Outcome;
import kancil.game.GameResult;
import kancil.game.SearchSlot;
import kancil.search.Limits;
import kancil.search.Report;
import kancil.search.SearchControl;

/** Plays one side of the game: thinks, moves, ponders, claims and resigns. Callers hold the front end's lock. */
final class Player {
    /** A short look at the opponent's side, for a hint or a move to ponder on. */
    private static final Limits GUESS = Limits.NONE.withDepth(10).withMoveMillis(250);

    /** python-chess takes thinking lines that follow a move at once for that move's own. */
    private static final long SILENT_PONDER_MILLIS = 1000;

    /** Pondering plans with our own reckoning of the clock. The plan stands if at least this share is really there. */
    private static final double TRUSTED_CLOCK_SHARE = 0.9;

    private enum Activity {
        IDLE,
        THINKING,
        PONDERING,
        /** Looking for a move to ponder on. */
        GUESSING,
        /** The same, for a user who waits for it. */
        HINTING
    }

    private final XBoardGame game;
    private final EngineClock clock;
    private final Adjudication adjudication;
    private final SearchSlot search;
    private final ThinkingLines thinking;
    private final Output out;

    /** What must wait until the move or hint that is owed has been given or called off. */
    private final List<Runnable> afterAnswer = new ArrayList<>();

    private Activity activity = Activity.IDLE;
    private boolean playing = true;
    private boolean ponders;
    private boolean posts;
    private boolean onServer;
    private boolean drawOffered;
    private int expectedMove = Move.NONE;
    private double plannedClockMillis;
    private long ponderedMillis;

    Player(
            XBoardGame game,
            EngineClock clock,
            Adjudication adjudication,
            SearchSlot search,
            ThinkingLines thinking,
            Output out) {
        this.game = game;
        this.clock = clock;
        this.adjudication = adjudication;
        this.search = search;
        this.thinking = thinking;
        this.out = out;
    }

    boolean isIdle() {
        return activity == Activity.IDLE;
    }

    boolean isThinking() {
        return activity == Activity.THINKING;
    }

    private boolean owesAnswer() {
        return activity == Activity.THINKING || activity == Activity.HINTING;
    }

    /** Runs an action, now or later, as soon as no move or hint is owed. */
    void whenAnswered(Runnable action) {
        if (owesAnswer()) {
            afterAnswer.add(action);
        } else {
            action.run();
        }
    }

    void setPosts(boolean on) {
        posts = on;
    }

    void setOnServer(boolean on) {
        onServer = on;
    }

    void setPonders(boolean on) {
        ponders = on;
        if (on && isIdle()) {
            announceAndPonder();
        } else if (!on && !owesAnswer()) {
            rest();
        }
    }

    /** Calls off any search, without a move. In force mode the engine only follows the game. */
    void standBy(boolean forceMode) {
        playing = !forceMode;
        abort();
    }

    /** Calls off any search, because the game has jumped to another position. */
    void positionJumped() {
        drawOffered = false;
        adjudication.forgetScores();
        abort();
    }

    /** Takes the side to move. A draw that nobody has claimed does not excuse it from moving. */
    void go() {
        Board board = game.board();
        standBy(false);
        if (board.legalMoves().length == 0) {
            Outcome.of(board).ifPresent(this::claim);
            return;
        }
        ponderedMillis = 0;
        search.start(board, game.restrict(clock.limits(board.ply())), this::show, this::move);
        activity = Activity.THINKING;
    }

    /** Takes the side that is not to move. */
    void playOther() {
        standBy(false);
        if (ponders && game.refusal().isEmpty()) {
            guess(Activity.GUESSING);
        }
    }

    void moveNow() {
        if (isThinking()) {
            search.control().ifPresent(SearchControl::stop);
        }
    }

    /** Lets new limits or options apply to pondering. A move that is being thought about keeps the old ones. */
    void settingsChanged() {
        if (activity == Activity.PONDERING) {
            ponder();
        }
    }

    /** Plays a legal move from the client, and answers it unless in force mode. */
    void follow(int move) {
        boolean hit = activity == Activity.PONDERING
                && move == expectedMove
                && clock.remainingMillis() >= plannedClockMillis * TRUSTED_CLOCK_SHARE;
        game.play(move);
        Optional<Outcome> outcome = Outcome.of(game.board());
        // In force mode the client may be replaying a game that went on past a draw that nobody claimed.
        outcome.filter(end -> playing || !mustBeClaimed(end)).ifPresent(this::claim);
        // A server may turn the claim down, and our clock would run.
        boolean over = outcome.isPresent() && !(onServer && game.board().legalMoves().length > 0);
        if (over || !playing) {
            abort();
        } else if (hit) {
            ponderHit();
        } else {
            go();
        }
    }

    /** Accepts the offer now if the last search speaks for it, and otherwise thinks it over with the next move. */
    void hearDrawOffer() {
        drawOffered = true;
        if (playing && !isThinking() && game.refusal().isEmpty() && adjudication.acceptsDraw(game.board())) {
            drawOffered = false;
            out.line("offer draw");
        }
    }

    void hint() {
        if (expectedMove != Move.NONE) {
            printHint();
        } else if (!owesAnswer()) {
            guess(Activity.HINTING);
        }
    }

    private void move(Report result) {
        if (!isThinking()) {
            // The engine was shut down while it pondered.
            rest();
            return;
        }
        Board board = game.board();
        clock.charge(board.ply(), search.elapsedMillis() - ponderedMillis, result.nodes());
        adjudication.noteScore(result.best().score());
        boolean acceptsDraw = drawOffered && adjudication.acceptsDraw(board);
        drawOffered = false;
        if (adjudication.resigns() && !acceptsDraw) {
            out.line("resign");
            standBy(true);
            return;
        }
        game.play(result.bestMove());
        Optional<Outcome> outcome = Outcome.of(board);
        // After the move, the claim could cross with the opponent's reply.
        if (acceptsDraw || outcome.filter(Player::mustBeClaimed).isPresent()) {
            out.line("offer draw");
        }
        out.line("move " + game.format(result.bestMove()));
        outcome.ifPresent(this::claim);
        expectedMove = outcome.isPresent() ? Move.NONE : result.ponderMove();
        activity = Activity.IDLE;
        announceAndPonder();
        runAfterAnswer();
    }

    private void guess(Activity purpose) {
        if (game.board().legalMoves().length > 0) {
            search.start(game.board(), GUESS, report -> {}, this::guessed);
            activity = purpose;
        }
    }

    private void guessed(Report result) {
        expectedMove = result.bestMove();
        activity = Activity.IDLE;
        printHint();
        if (mayPonder()) {
            ponder();
        }
        runAfterAnswer();
    }

    // Thinking lines may leave out the expected move only if it has been given as a hint.
    private void announceAndPonder() {
        if (mayPonder()) {
            printHint();
            ponder();
        }
    }

    private boolean mayPonder() {
        return ponders && playing && expectedMove != Move.NONE;
    }

    private void ponder() {
        Board expected = game.board().copy();
        expected.make(expectedMove);
        plannedClockMillis = clock.remainingMillis();
        search.start(expected, clock.limits(expected.ply()).withMode(Limits.Mode.PONDER), this::show, this::move);
        activity = Activity.PONDERING;
    }

    private void ponderHit() {
        activity = Activity.THINKING;
        expectedMove = Move.NONE;
        ponderedMillis = search.elapsedMillis();
        search.latest().ifPresent(this::show);
        search.control().ifPresent(SearchControl::ponderHit);
    }

    private void show(Report report) {
        if (posts && (isThinking() || report.millis() >= SILENT_PONDER_MILLIS)) {
            thinking.print(report);
        }
        if (out.isBroken()) {
            // A long search would outlive its client.
            moveNow();
        }
    }

    private void printHint() {
        out.line("Hint: " + game.format(expectedMove));
    }

    private void claim(Outcome outcome) {
        out.line(GameResult.of(outcome).toString());
    }

    private void abort() {
        expectedMove = Move.NONE;
        rest();
    }

    private void rest() {
        search.cancel();
        activity = Activity.IDLE;
        runAfterAnswer();
    }

    private void runAfterAnswer() {
        afterAnswer.forEach(Runnable::run);
        afterAnswer.clear();
    }

    private static boolean mustBeClaimed(Outcome outcome) {
        return outcome == Outcome.FIFTY_MOVES || outcome == Outcome.THREEFOLD_REPETITION;
    }
}
