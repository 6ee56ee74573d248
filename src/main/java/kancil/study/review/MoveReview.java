package kancil.study.review;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import kancil.board.Move;
import kancil.study.tactics.Reason;

/**
 * What is known of one move. The engine gives both scores for every move; an annotated game may lack them.
 *
 * @param color the side that made it
 * @param before the score with best play
 * @param after the score after the move
 * @param loss the winning chances given away, from 0 to 2; none where there was no choice or a score is missing
 * @param bestLine from the position before the move; empty if unknown
 * @param reason for a bad move; one that is read from a game has only its sentence
 */
public record MoveReview(
        int move,
        int color,
        Optional<Eval> before,
        Optional<Eval> after,
        OptionalDouble loss,
        Optional<Verdict> verdict,
        List<Integer> bestLine,
        Optional<Reason> reason) {
    public MoveReview {
        bestLine = List.copyOf(bestLine);
    }

    /** Tells whether the move is an inaccuracy or worse. */
    public boolean isBad() {
        return verdict.filter(Verdict::isBad).isPresent();
    }

    /** Tells whether the move is known to lose less than an inaccuracy does, named opening or not. */
    public boolean isAboutAsGoodAsBest() {
        return !isBad() && loss.orElse(0) < Verdict.INACCURACY.leastLoss();
    }

    public MoveReview withReason(Reason why) {
        return new MoveReview(move, color, before, after, loss, verdict, bestLine, Optional.of(why));
    }

    /** Returns the first move of the best line, or {@link Move#NONE}. */
    public int bestMove() {
        return bestLine.isEmpty() ? Move.NONE : bestLine.get(0);
    }
}
