package kancil.engine;

import java.util.List;
import java.util.function.Consumer;
import kancil.board.Board;
import kancil.notation.Fen;
import kancil.notation.Variant;
import kancil.search.Limits;
import kancil.search.SearchListener;
import kancil.search.run.SearchJob;
import kancil.search.run.Searcher;
import kancil.search.table.TranspositionTable;
import kancil.search.tree.SearchSettings;

/**
 * A search of fixed positions to a fixed depth. The node count is the search's signature: it is the same on every
 * machine, and changes with almost any change in behaviour.
 */
public record Bench(long nodes, long nanos) {
    public static final int DEFAULT_DEPTH = 13;

    private static final int HASH_MEGABYTES = 16;

    private static final List<String> FENS = List.of(
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            "rnb1kbnr/pp1p1ppp/8/q3p3/2Pp4/5N2/PP1NPPPP/R1BQKB1R w KQkq - 0 5",
            "rn1qk1nr/pb1pppbp/1p4p1/4P3/2Pp4/N4N2/PP3PPP/R1BQKB1R w KQkq - 0 7",
            "rn1q1rk1/pbpp1pb1/1p2pnpp/8/2PP3P/2N2NP1/PP2PPB1/R1BQ1RK1 w - - 2 9",
            "1rbqk2r/1p3pb1/p1np1np1/2pNp1Bp/4P3/3P1NPP/PPP2PB1/R2Q1RK1 w k - 6 11",
            "r2qkbnr/pp3p2/2p1pn1p/7P/2pPP2p/5P2/PP4BP/RNBQ1R1K w kq - 0 13",
            "r2q1rk1/1bpn1pp1/pp1p1n1p/3P1NB1/8/2P3P1/P3PPBP/R2Q1RK1 w - - 0 16",
            "4k1nr/1p1rppb1/p1p1b1p1/6Pp/3P3P/2N1BP2/1P1K1P2/R4B1R w k - 0 19",
            "r2qr3/1b3nkp/1p1p1pp1/2p5/2P1PP2/p1N2N1P/PP3QP1/4RRK1 w - - 0 22",
            "5rk1/5pp1/1nB2nqp/8/1PpNP3/2P2Pbb/2QBP2P/RR4K1 w - - 0 26",
            "6n1/2p4R/8/4k1P1/2Pp4/2bP2P1/1p2PP2/5KN1 w - - 0 30",
            "2b3k1/8/3b1p1B/1p5p/p2Pp1pP/P3NqP1/1P1Q1P2/6K1 w - - 0 34",
            "8/4k2p/N1p5/p3q3/1P6/6RP/6PK/8 w - - 0 39",
            "r7/3P2k1/2R3p1/5nP1/2p2P2/pp6/7P/4R2K w - - 1 45",
            "8/ppknQ3/2p4P/5P1K/1P3q2/P7/8/8 w - - 10 51",
            "8/5p1k/4p3/3pP2p/2pPbpqP/2P5/R4Q1K/4N3 w - - 0 59",
            "8/8/1p6/2n3k1/2PKp1P1/8/P3p1N1/8 w - - 6 66",
            "rknq1bbr/1pppp1pp/3n1p2/2P5/4PP2/p4N2/PP1P2PP/RKNQ1BBR w KQkq - 0 6",
            "q1rbk1r1/p1ppppP1/6p1/1p6/7p/1P3P2/P1PPNP1P/BQR1K2R w KQq - 1 12",
            "r3k2r/1P3pp1/2n4p/2pP4/8/5N2/p4PPP/2R1K2R w Kkq c6 0 22",
            "8/5pk1/1p4p1/pP1p3p/P2P3P/4K1P1/5P2/8 w - - 0 40",
            "5r1k/1p4pp/8/4N3/2Q5/8/q4PPP/3R2K1 w - - 0 28",
            "8/8/3k4/8/2R5/1P1K4/7r/8 b - - 88 120",
            "8/8/8/3k4/8/8/8/R3K3 w - - 0 70");

    /** Returns the positions: openings, middlegames and endings, with castling, promotions and mates among them. */
    public static List<Board> positions() {
        return FENS.stream().map(fen -> Fen.parse(fen, Variant.CHESS960)).toList();
    }

    static Bench run(int depth, Evaluators evaluators, Consumer<String> notices) {
        long nodes = 0;
        long nanos = 0;
        try (Searcher searcher = new Searcher(new TranspositionTable(HASH_MEGABYTES), 1, evaluators::create, notices)) {
            for (Board position : positions()) {
                searcher.clear();
                long start = System.nanoTime();
                SearchJob control = new SearchJob(Limits.NONE.withDepth(depth));
                nodes += searcher.search(position, control, SearchSettings.DEFAULT, SearchListener.NONE)
                        .nodes();
                nanos += System.nanoTime() - start;
            }
        }
        return new Bench(nodes, nanos);
    }

    /** Returns the line that OpenBench and commit messages read. */
    public String summary() {
        return nodes + " nodes " + (long) (nodes * 1e9 / Math.max(1, nanos)) + " nps";
    }
}
