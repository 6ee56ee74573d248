package kancil.search.tree;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import kancil.board.Board;
import kancil.board.Color;
import kancil.eval.Points;
import kancil.search.table.Value;
import kancil.syzygy.Prober;
import kancil.syzygy.RootRanking;
import kancil.syzygy.Tablebases;
import kancil.syzygy.Wdl;

/** One thread's use of the tablebases: to order the root's moves, and to answer nodes below it. */
public final class TablebaseProbes {
    // In pawns.
    private static final int DECISIVE_LEAD = 5;
    private static final int LEAST_SACRIFICE = 2;

    // On the search's scale.
    private static final int WON_GAME = 700;
    private static final int PER_POINT = 50;

    private final LongAdder hits = new LongAdder();
    private Prober prober = new Prober(Tablebases.NONE);
    private int mostMen;
    private SearchSettings.Syzygy use = SearchSettings.Syzygy.NONE;
    private int rootLeadOfWhite;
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
    public List<RootMove> start(Board root, int[] moves, Optional<RootRanking> ranking, SearchSettings settings) {
        use(settings);
        hits.reset();
        rootLeadOfWhite = Points.lead(root, Color.WHITE);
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
    int probe(Board board, int ply, int depth) {
        int men = Long.bitCount(board.occupied());
        if (men > mostMen || board.halfmoveClock() > 0 || (men == mostMen && depth < use.probeDepth())) {
            return Value.NONE;
        }
        int score = scoreOf(prober.wdl(board), ply);
        hits.add(score == Value.NONE ? 0 : 1);
        return score == Value.NONE || !Value.isDecisive(score) ? score : withoutSacrifice(board, score);
    }

    /** Returns the answers given in this search; any thread may ask. */
    public long hits() {
        return rootHits + hits.sum();
    }

    private void use(SearchSettings settings) {
        if (!settings.syzygy().tablebases().equals(use.tablebases())) {
            prober = new Prober(settings.syzygy().tablebases());
        }
        use = settings.syzygy();
        mostMen = Math.min(use.probeLimit(), use.tablebases().maxPieces());
    }

    /**
     * A side that is far ahead has better ways to win than to throw men away until the tables answer. Such a win gets
     * the score of a won game with that much less material, so it is taken only if keeping them leads nowhere.
     */
    private int withoutSacrifice(Board board, int score) {
        int winner = score > 0 ? board.sideToMove() : Color.opposite(board.sideToMove());
        int rootLead = winner == Color.WHITE ? rootLeadOfWhite : -rootLeadOfWhite;
        int lead = Points.lead(board, winner);
        boolean isWasteful = rootLead >= DECISIVE_LEAD && lead <= rootLead - LEAST_SACRIFICE;
        return isWasteful ? Integer.signum(score) * (WON_GAME + PER_POINT * Math.max(0, lead)) : score;
    }

    // A win that the fifty-move rule spoils is still a little better than a dead draw.
    private int scoreOf(Wdl result, int ply) {
        return switch (result) {
            case WIN -> Value.TABLEBASE_WIN - ply;
            case CURSED_WIN -> use.fiftyMoveRule() ? Value.DRAW + 2 : scoreOf(Wdl.WIN, ply);
            case DRAW -> Value.DRAW;
            case BLESSED_LOSS -> use.fiftyMoveRule() ? Value.DRAW - 2 : scoreOf(Wdl.LOSS, ply);
            case LOSS -> ply - Value.TABLEBASE_WIN;
            case UNKNOWN -> Value.NONE;
        };
    }
}
