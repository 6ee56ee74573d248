package kancil.search.tree;

import kancil.board.Board;
import kancil.board.Move;
import kancil.search.table.TranspositionTable;
import kancil.search.table.TtEntry;

/** One thread's reading and writing of the transposition table. */
final class TtAccess {
    /** Near the fifty-move limit, a score from another path may be a win that this path has no time for. */
    private static final int FIRST_DOUBTFUL_HALFMOVE = 90;

    private final TranspositionTable table;
    private boolean isOn;

    /** Written only so that the JIT keeps the read that fetches the next bucket. */
    long prefetched;

    TtAccess(TranspositionTable table) {
        this.table = table;
    }

    /** Returns the entry's move if it is legal here. */
    static int legalMove(Board board, long entry) {
        int move = TtEntry.move(entry);
        return move != Move.NONE && board.isLegal(move) ? move : Move.NONE;
    }

    void use(SearchSettings settings) {
        isOn = settings.usesTable();
    }

    long probe(Board board) {
        long entry = isOn ? table.probe(board.key()) : TtEntry.MISSING;
        return board.halfmoveClock() < FIRST_DOUBTFUL_HALFMOVE ? entry : TtEntry.withoutBound(entry);
    }

    void store(Board board, long entry) {
        table.store(board.key(), entry);
    }

    void prefetch(Board board, int move) {
        prefetched = table.touch(board.likelyKeyAfter(move));
    }
}
