package kancil.search.tree;

import kancil.board.Board;
import kancil.board.Color;
import kancil.board.Draws;
import kancil.board.Move;
import kancil.search.table.TranspositionTable;
import kancil.search.table.TtEntry;
import kancil.search.table.Value;

/** One thread's reading and writing of the transposition table. */
public final class TtAccess {
    /** Near the fifty-move limit, a score from another path may be a win that this path has no time for. */
    private static final int FIRST_DOUBTFUL_HALFMOVE = 90;

    /** Scores fade as the fifty-move count rises, so from here on each stretch of it has entries of its own. */
    private static final int FIRST_FADED_HALFMOVE = 16;

    private static final int HALFMOVES_PER_STRETCH = 8;
    private static final long STRETCH_MIXER = 0x9e3779b97f4a7c15L;
    private static final long CONTEMPT_MIXER = 0xd1b54a32d192ed03L;

    private final TranspositionTable table;
    private boolean isOn;
    private long salt;

    /** Written only so that the JIT keeps the read that fetches a bucket. */
    long prefetched;

    TtAccess(TranspositionTable table) {
        this.table = table;
    }

    /** Returns the entry's move if it is legal here. */
    public static int legalMove(Board board, long entry) {
        int move = TtEntry.move(entry);
        return move != Move.NONE && board.isLegal(move) ? move : Move.NONE;
    }

    /**
     * Starts a search. Scores that hold contempt are kept apart from those for the other side, and for analysis. So are
     * the scores from before and after a repetition, or a mate would lead through what has become a draw.
     */
    void use(Board root, SearchSettings settings) {
        isOn = settings.handicap().usesTable();
        int contempt = root.sideToMove() == Color.WHITE ? settings.contempt() : -settings.contempt();
        salt = CONTEMPT_MIXER * contempt + Repetitions.key(root);
    }

    /** Returns what this search mixes into its keys. */
    public long salt() {
        return salt;
    }

    public long probe(Board board) {
        long entry = isOn ? table.probe(key(board)) : TtEntry.MISSING;
        int score = TtEntry.score(entry, 0);
        int halfmoves = board.halfmoveClock();
        boolean isTooLate = (score != Value.NONE && Value.isMate(score))
                ? (halfmoves > 0 && halfmoves + Value.pliesToMate(score) > Draws.FIFTY_MOVE_PLIES)
                : halfmoves >= FIRST_DOUBTFUL_HALFMOVE;
        return isTooLate ? TtEntry.withoutBound(entry) : entry;
    }

    public void store(Board board, long entry) {
        table.store(key(board), entry);
    }

    /** Starts fetching the position's bucket. Other reads that follow closely wait for memory at the same time. */
    void prefetch(Board board) {
        prefetched = table.touch(key(board));
    }

    private long key(Board board) {
        int halfmoves = board.halfmoveClock();
        int stretch = halfmoves < FIRST_FADED_HALFMOVE ? 0 : halfmoves / HALFMOVES_PER_STRETCH;
        return board.key() ^ salt ^ (stretch * STRETCH_MIXER);
    }
}
