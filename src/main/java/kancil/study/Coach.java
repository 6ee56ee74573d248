package kancil.study;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import kancil.board.Board;
import kancil.board.Color;
import kancil.notation.pgn.PgnGame;
import kancil.notation.pgn.PgnMove;
import kancil.search.Limits;
import kancil.study.review.GameReview;
import kancil.study.review.MoveReview;
import kancil.study.tactics.Reason;
import kancil.study.tactics.Threat;

/**
 * Answers a player's questions about a game. Each method waits for its searches, leaves the caller's board alone, and
 * ends with a {@link java.util.concurrent.CancellationException} if the analyst is cancelled.
 */
public final class Coach {
    /** The effort for each position at which the verdicts were measured. */
    public static final Limits USUAL_LIMITS = Limits.NONE.withNodes(50_000);

    /** Enough for that effort, and quick to clear before each game. */
    public static final int USUAL_HASH_MEGABYTES = 16;

    private final Analyst analyst;

    public Coach(Analyst analyst) {
        this.analyst = analyst;
    }

    /** Reviews the main line. {@code progress} hears the share of the work that is done, which rises to 1. */
    public GameReview review(PgnGame game, DoubleConsumer progress) {
        return review(game, Set.of(Color.WHITE, Color.BLACK), progress);
    }

    /** Scores all moves, but judges only those of some sides. */
    public GameReview review(PgnGame game, Set<Integer> colors, DoubleConsumer progress) {
        List<Integer> moves =
                game.mainLine().moves().stream().map(PgnMove::move).toList();
        return GameReview.of(new Reviewer(analyst, game.startingBoard(), moves, colors).reviewAll(progress));
    }

    /** Reviews one legal move on {@code board}. The review always has a reason, and never the verdict "only move". */
    public MoveReview judge(Board board, int move) {
        return new Reviewer(analyst, board, List.of(move), Set.of(board.sideToMove())).reviewFirst();
    }

    /** Says what a legal move on {@code board} loses. */
    public Reason why(Board board, int move) {
        return judge(board, move).reason().orElseThrow();
    }

    /** Tells whether a legal move loses less than an inaccuracy does. To explain a refusal too, use {@link #judge}. */
    public boolean isAboutAsGoodAsBest(Board board, int move) {
        return judge(board, move).isAboutAsGoodAsBest();
    }

    /** Returns the best move but for some, or {@link Move#NONE} if there is no legal move. */
    public int bestMove(Board board, List<Integer> except) {
        analyst.startAfresh();
        return analyst.deeper().studyWithout(board, except).bestMove();
    }

    /** Finds what the side that waits would do. There is no answer if it gives check, or would have no move. */
    public Optional<Threat> threat(Board board) {
        if (board.inCheck()) {
            return Optional.empty();
        }
        Board passed = board.copy();
        passed.pass();
        if (passed.legalMoves().length == 0) {
            return Optional.empty();
        }
        analyst.startAfresh();
        return Optional.of(Threat.of(passed, analyst.deeper().study(passed).best()));
    }
}
