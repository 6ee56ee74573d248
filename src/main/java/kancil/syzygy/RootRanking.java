package kancil.syzygy;

import java.util.List;
import java.util.Optional;
import kancil.board.Board;

/**
 * The candidate moves of a tablebase position, in order of merit.
 *
 * @param moves the best first, and equal ones in the order in which they were given
 * @param usesDistances whether DTZ files served. Then any series of best-ranked moves turns a win into mate within the
 *     fifty-move rule. If not, the best-ranked moves keep the result, but the search has to make the progress.
 */
public record RootRanking(List<RankedMove> moves, boolean usesDistances) {
    /**
     * Ranks legal moves with regard to the board's fifty-move counter and history, and leaves the board as it was.
     * Gives nothing if there are no candidates, or if the result of one is unknown.
     */
    public static Optional<RootRanking> of(Prober prober, Board board, int[] candidates) {
        if (candidates.length == 0 || !prober.covers(board)) {
            return Optional.empty();
        }
        return new MoveRanker(prober, board, true)
                .rank(candidates)
                .or(() -> new MoveRanker(prober, board, false).rank(candidates));
    }

    /** Returns the result of the position: that of its best candidate. */
    public Wdl result() {
        return moves.get(0).result();
    }

    /** Returns the moves that share the highest rank. */
    public int[] bestMoves() {
        return moves.stream()
                .filter(ranked -> ranked.rank() == moves.get(0).rank())
                .mapToInt(RankedMove::move)
                .toArray();
    }
}
