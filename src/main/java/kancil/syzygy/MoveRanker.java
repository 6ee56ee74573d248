package kancil.syzygy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kancil.board.Board;
import kancil.board.Draws;

/**
 * Makes a {@link RootRanking}. Moves rank by result, and then by their peak: how high the fifty-move counter will have
 * climbed with the move that next zeroes it. The winner wants that low and the loser high.
 *
 * <p>The shortest way to a zeroing move is often absurd, such as giving up the queen. So while the peak is far from
 * mattering, moves rank equal and the search chooses. The winner loses that freedom when the counter runs short or a
 * position has come twice. From then on the distance falls with every move, so no position comes a third time.
 */
final class MoveRanker {
    private static final int WINNER_IS_FREE_UP_TO = 90;
    private static final int LOSER_IS_FREE_UP_TO = 50;

    /** More than any peak that is told apart, so that the result always counts for more. */
    private static final int RESULT_STEP = 1 << 20;

    private final Prober prober;
    private final Board board;
    private final boolean usesDistances;
    private final boolean hasRepeated;

    MoveRanker(Prober prober, Board board, boolean usesDistances) {
        this.prober = prober;
        this.board = board;
        this.usesDistances = usesDistances;
        hasRepeated = hasRepeated(board);
    }

    Optional<RootRanking> rank(int[] candidates) {
        List<RankedMove> ranked = new ArrayList<>();
        for (int move : candidates) {
            board.make(move);
            RankedMove judged = judge(move);
            board.unmake();
            if (judged.result() == Wdl.UNKNOWN) {
                return Optional.empty();
            }
            ranked.add(judged);
        }
        ranked.sort(Comparator.comparingInt(RankedMove::rank).reversed());
        return Optional.of(new RootRanking(List.copyOf(ranked), usesDistances));
    }

    /** Judges the move that has just been made. */
    private RankedMove judge(int move) {
        if (board.inCheck() && board.legalMoves().length == 0) {
            return ranked(move, Wdl.WIN, 0);
        }
        Wdl result = prober.wdl(board).opposite();
        if (Draws.isThreefold(board) || (result.sign() > 0 && opponentCanClaimRepetition())) {
            return ranked(move, Wdl.DRAW, 0);
        }
        if (result.sign() == 0 || board.halfmoveClock() == 0) {
            return ranked(move, result, Prober.shortestDistance(result));
        }
        long roundedBefore = prober.roundedReads();
        int dtz = usesDistances ? prober.dtz(board) : Prober.shortestDistance(result);
        if (dtz == Prober.UNKNOWN_DTZ) {
            return ranked(move, Wdl.UNKNOWN, 0);
        }
        int peak = Math.min(board.halfmoveClock(), RESULT_STEP / 2) + Math.abs(dtz);
        int doubt = prober.roundedReads() == roundedBefore ? 0 : 1;
        if (peak + doubt > Draws.FIFTY_MOVE_PLIES) {
            return ranked(move, result.sign() > 0 ? Wdl.CURSED_WIN : Wdl.BLESSED_LOSS, peak);
        }
        return ranked(move, result, peak);
    }

    private RankedMove ranked(int move, Wdl result, int peak) {
        int rank = switch (result) {
            case WIN -> 2 * RESULT_STEP - (hasRepeated ? peak : Math.max(peak, WINNER_IS_FREE_UP_TO));
            case CURSED_WIN -> RESULT_STEP - peak;
            case DRAW, UNKNOWN -> 0;
            case BLESSED_LOSS -> -RESULT_STEP + peak;
            case LOSS -> -2 * RESULT_STEP + Math.max(peak, LOSER_IS_FREE_UP_TO);
        };
        return new RankedMove(move, result, rank);
    }

    private boolean opponentCanClaimRepetition() {
        for (int reply : board.legalMoves()) {
            board.make(reply);
            boolean threefold = Draws.isThreefold(board);
            board.unmake();
            if (threefold) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether any position has come twice since the counter was last zeroed. */
    private static boolean hasRepeated(Board board) {
        Set<Long> seen = new HashSet<>();
        for (int ply = Math.max(0, board.ply() - board.halfmoveClock()); ply <= board.ply(); ply++) {
            if (!seen.add(board.keyAt(ply))) {
                return true;
            }
        }
        return false;
    }
}
