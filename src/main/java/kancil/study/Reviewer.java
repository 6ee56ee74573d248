package kancil.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import kancil.board.Board;
import kancil.board.Move;
import kancil.board.Outcome;
import kancil.board.StaticExchange;
import kancil.search.Line;
import kancil.search.Report;
import kancil.search.Score;
import kancil.study.opening.OpeningNames;
import kancil.study.review.Eval;
import kancil.study.review.EvalScale;
import kancil.study.review.MoveReview;
import kancil.study.review.Verdict;
import kancil.study.tactics.Reason;

/** One review of a run of moves: a look at every position, then a deeper one wherever a verdict is in sight. */
final class Reviewer {
    /** Somewhat less than an inaccuracy, since the first look may have missed a part of the loss. */
    private static final double SUSPICIOUS_LOSS = 0.065;
    /** From this loss, no second look is likely to change the grade. */
    private static final double CLEAR_LOSS = 0.45;
    // The second look's effort, in first looks: most where the grade is in doubt.
    private static final int CONFIRMING_EFFORT = 2;
    private static final int USUAL_EFFORT = 4;

    /** A move that leaves smaller chances than these has saved nothing. */
    private static final double LOST_CHANCES = -0.5;

    /** In centipawns: less than a rook for a pawn. */
    private static final int EXCUSED_MATERIAL = 350;

    /** The share of the work that the first look usually takes. */
    private static final double FIRST_LOOK_SHARE = 0.4;

    private final Analyst analyst;
    private final List<Integer> moves;
    private final Set<Integer> judgedColors;

    // One for each position, from that before the first move to that after the last.
    private final Board[] boards;
    private final Line[] bestLines;
    private final int[] efforts;

    /** The best line without the move played, at the plies where that may be the only move. */
    private final Map<Integer, Line> runnersUp = new HashMap<>();

    Reviewer(Analyst analyst, Board start, List<Integer> moves, Set<Integer> judgedColors) {
        this.judgedColors = judgedColors;
        this.analyst = analyst;
        this.moves = moves;
        boards = new Board[moves.size() + 1];
        bestLines = new Line[boards.length];
        efforts = new int[boards.length];
        boards[0] = start.copy();
        for (int ply = 0; ply < moves.size(); ply++) {
            boards[ply + 1] = boards[ply].copy();
            boards[ply + 1].makeOrPass(moves.get(ply));
        }
    }

    /** Reviews every move. {@code progress} hears the share that is done, which rises to 1. */
    List<MoveReview> reviewAll(DoubleConsumer progress) {
        analyst.startAfresh();
        // First, while the table knows nothing of what came later.
        boolean[] isObvious = new boolean[moves.size()];
        for (int ply = 0; ply < moves.size(); ply++) {
            isObvious[ply] = !hasChoice(ply) || isObvious(ply);
        }
        // From the end backwards, so that each search finds in the table what came of its position.
        for (int ply = moves.size(); ply >= 0; ply--) {
            look(ply, analyst::judge);
            progress.accept(FIRST_LOOK_SHARE * (boards.length - ply) / boards.length);
        }
        for (int ply = moves.size() - 1; ply >= 0; ply--) {
            if (!isObvious[ply]) {
                checkForOnlyMove(ply);
            }
            checkForLoss(ply);
            progress.accept(1 - (1 - FIRST_LOOK_SHARE) * ply / moves.size());
        }
        return IntStream.range(0, moves.size()).mapToObj(this::review).toList();
    }

    /** Reviews the first move with a deep look, and gives it a reason even if it is good. */
    MoveReview reviewFirst() {
        analyst.startAfresh();
        lookDeeper(1, USUAL_EFFORT);
        lookDeeper(0, USUAL_EFFORT);
        MoveReview review = review(0);
        Reason reason = review.reason().orElseGet(() -> Reason.ofFairMove(boards[0], moves.get(0), bestLines[1]));
        return review.withReason(reason);
    }

    private boolean hasChoice(int ply) {
        return judgedColors.contains(boards[ply].sideToMove())
                && moves.get(ply) != Move.NONE
                && boards[ply].legalMoves().length > 1;
    }

    private boolean isObvious(int ply) {
        int move = moves.get(ply);
        return StaticExchange.atLeast(boards[ply], move, 1)
                || isNamed(ply)
                || analyst.glance(boards[ply]).bestMove() == move;
    }

    private void checkForOnlyMove(int ply) {
        for (Analyst looker : List.of(analyst, analyst.deeper(CONFIRMING_EFFORT))) {
            if (!isBest(ply) || eval(ply).chances(boards[ply].sideToMove()) < LOST_CHANCES) {
                return;
            }
            runnersUp.put(
                    ply,
                    looker.studyWithout(boards[ply], List.of(moves.get(ply))).best());
            if (!isOnlyMove(ply)) {
                runnersUp.remove(ply);
                return;
            }
        }
        lookDeeper(ply, CONFIRMING_EFFORT);
    }

    /** A deeper look changes the score before the next move too, so the check may have to travel on. */
    private void checkForLoss(int first) {
        for (int ply = first; ply < moves.size() && isSuspicious(ply); ply++) {
            int effort = Verdict.loss(eval(ply), eval(ply + 1)) >= CLEAR_LOSS ? CONFIRMING_EFFORT : USUAL_EFFORT;
            lookDeeper(ply + 1, effort);
            lookDeeper(ply, effort);
        }
    }

    private boolean isSuspicious(int ply) {
        return hasChoice(ply) && Verdict.loss(eval(ply), eval(ply + 1)) >= SUSPICIOUS_LOSS;
    }

    private void lookDeeper(int ply, int effort) {
        if (efforts[ply] < effort) {
            efforts[ply] = effort;
            look(ply, board -> analyst.judgeDeeper(board, effort));
        }
    }

    private void look(int ply, Function<Board, Line> judge) {
        boolean isDrawn = ply == moves.size()
                && Outcome.of(boards[ply]).filter(Outcome::isDraw).isPresent();
        bestLines[ply] =
                isDrawn ? Report.unsearched(Score.centipawns(0), List.of()).best() : judge.apply(boards[ply]);
    }

    private MoveReview review(int ply) {
        int move = moves.get(ply);
        Optional<Verdict> verdict = hasChoice(ply) ? verdict(ply) : Optional.empty();
        double loss = isBest(ply) ? 0 : Verdict.loss(eval(ply), eval(ply + 1));
        return new MoveReview(
                move,
                boards[ply].sideToMove(),
                Optional.of(eval(ply)),
                Optional.of(eval(ply + 1)),
                hasChoice(ply) ? OptionalDouble.of(loss) : OptionalDouble.empty(),
                verdict,
                bestLines[ply].moves(),
                verdict.filter(Verdict::isBad)
                        .map(bad -> Reason.of(boards[ply], move, bestLines[ply], bestLines[ply + 1])));
    }

    private Optional<Verdict> verdict(int ply) {
        if (isBest(ply)) {
            return isOnlyMove(ply) ? Optional.of(Verdict.ONLY_MOVE) : Optional.empty();
        }
        return Verdict.of(eval(ply), eval(ply + 1))
                .filter(verdict -> verdict.isSerious() || !isExcusedByTheory(ply))
                .map(verdict -> missesMateAndHangsHeavyPiece(ply) ? Verdict.BLUNDER : verdict);
    }

    /** A named move is taken to give nothing away, so the reply is not blamed for letting that much go. */
    private boolean isExcusedByTheory(int ply) {
        int mover = boards[ply].sideToMove();
        return isNamed(ply)
                || (isNamed(ply - 1)
                        && eval(ply - 1).chances(mover) - eval(ply + 1).chances(mover)
                                < Verdict.INACCURACY.leastLoss());
    }

    private boolean isNamed(int ply) {
        return ply >= 0 && moves.get(ply) != Move.NONE && OpeningNames.isNamed(boards[ply], moves.get(ply));
    }

    /** A large lead excuses a mate that was overlooked, but not a queen that is thrown away with it. */
    private boolean missesMateAndHangsHeavyPiece(int ply) {
        return eval(ply).hasMate(boards[ply].sideToMove())
                && !StaticExchange.atLeast(boards[ply], moves.get(ply), -EXCUSED_MATERIAL);
    }

    private boolean isBest(int ply) {
        return bestLines[ply].moves().indexOf(moves.get(ply)) == 0;
    }

    private boolean isOnlyMove(int ply) {
        Line runnerUp = runnersUp.get(ply);
        int mover = boards[ply].sideToMove();
        return runnerUp != null
                && eval(ply).chances(mover) - eval(runnerUp, ply).chances(mover) >= Verdict.MISTAKE.leastLoss();
    }

    private Eval eval(int ply) {
        return eval(bestLines[ply], ply);
    }

    private Eval eval(Line line, int ply) {
        return EvalScale.SHIPPED.eval(line.score(), boards[ply]);
    }
}
