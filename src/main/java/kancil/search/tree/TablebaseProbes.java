package kancil.search.tree;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import kancil.board.Board;
import kancil.search.table.Value;
import kancil.syzygy.Prober;
import kancil.syzygy.RootRanking;
import kancil.syzygy.Tablebases;
import kancil.syzygy.Wdl;

/** One thread's use of the tablebases: to order the root's moves, and to answer nodes below it. */
public final class TablebaseProbes {
    private final LongAdder hits = new LongAdder();
    private Tablebases tablebases = Tablebases.NONE;
    private Prober prober = new Prober(tablebases);
    private int mostMen;
    private int rootHits;

    /** Ranks the root's moves for all threads, if the tablebases know the position. */
    public Optional<RootRanking> rank(Board root, int[] moves, SearchSettings settings) {
        use(settings);
        Optional<RootRanking> ranking =
                Long.bitCount(root.occupied()) <= mostMen ? RootRanking.of(prober, root, moves) : Optional.empty();
        rootHits = ranking.isPresent() ? moves.length : 0;
        return ranking;
    }

    /** Starts a search, and returns its root moves in the order of their rank. */
    public List<RootMove> start(int[] moves, Optional<RootRanking> ranking, SearchSettings settings) {
        use(settings);
        hits.reset();
        if (ranking.isEmpty()) {
            return Arrays.stream(moves)
                    .mapToObj(move -> new RootMove(move, 0, Value.NONE))
                    .toList();
        }
        // When the ranks already make progress, probes below the root would only hide the mates from the search.
        mostMen = ranking.get().usesDistances() ? 0 : mostMen;
        return ranking.get().moves().stream()
                .map(ranked -> new RootMove(ranked.move(), ranked.rank(), scoreOf(ranked.result(), 0)))
                .toList();
    }

    /** Returns a node's true score, or {@link Value#NONE}. The tables assume that the fifty-move count is zero. */
    int probe(Board board, int ply) {
        if (Long.bitCount(board.occupied()) > mostMen || board.halfmoveClock() > 0) {
            return Value.NONE;
        }
        int score = scoreOf(prober.wdl(board), ply);
        hits.add(score == Value.NONE ? 0 : 1);
        return score;
    }

    /** Returns the answers given in this search; any thread may ask. */
    public long hits() {
        return rootHits + hits.sum();
    }

    private void use(SearchSettings settings) {
        if (!settings.tablebases().equals(tablebases)) {
            tablebases = settings.tablebases();
            prober = new Prober(tablebases);
        }
        mostMen = Math.min(settings.probeLimit(), tablebases.maxPieces());
    }

    // A win that the fifty-move rule spoils is still a little better than a dead draw.
    private static int scoreOf(Wdl result, int ply) {
        return switch (result) {
            case WIN -> Value.TABLEBASE_WIN - ply;
            case CURSED_WIN -> Value.DRAW + 2;
            case DRAW -> Value.DRAW;
            case BLESSED_LOSS -> Value.DRAW - 2;
            case LOSS -> ply - Value.TABLEBASE_WIN;
            case UNKNOWN -> Value.NONE;
        };
    }
}
