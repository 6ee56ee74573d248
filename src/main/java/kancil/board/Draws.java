package kancil.board;

/** The draw rules that need no move generation. */
public final class Draws {
    public static final int FIFTY_MOVE_PLIES = 100;

    private Draws() {}

    /** Tells whether no series of moves can mate: bare kings, one knight, or bishops all on one colour. */
    public static boolean isDeadMaterial(Board board) {
        if ((board.ofType(Piece.PAWN) | board.orthogonalSliders()) != 0) {
            return false;
        }
        long knights = board.ofType(Piece.KNIGHT);
        long bishops = board.ofType(Piece.BISHOP);
        if (knights != 0) {
            return !Bitboards.hasSeveral(knights | bishops);
        }
        return (bishops & Bitboards.LIGHT_SQUARES) == 0 || (bishops & ~Bitboards.LIGHT_SQUARES) == 0;
    }

    public static boolean isThreefold(Board board) {
        return repeats(board, 0);
    }

    /**
     * Tells whether the position stands for the third time, or for the second within the last {@code searchedPlies}:
     * a side that could repeat once there can repeat again.
     */
    public static boolean repeats(Board board, int searchedPlies) {
        int reach = board.reversiblePlies();
        boolean seen = false;
        for (int back = 4; back <= reach; back += 2) {
            if (board.keyAt(board.ply() - back) == board.key()) {
                if (seen || back < searchedPlies) {
                    return true;
                }
                seen = true;
            }
        }
        return false;
    }

    public static boolean hasOccurredBefore(Board board) {
        return repeats(board, Integer.MAX_VALUE);
    }

    /** Tells whether a legal move leads to a position that the game has seen. The board is left as it was. */
    public static boolean repeatsAfter(Board board, int move) {
        board.make(move);
        boolean repeats = hasOccurredBefore(board);
        board.unmake();
        return repeats;
    }

    /** Tells whether the side to move can step back into a position of the last {@code searchedPlies}. */
    public static boolean canRepeat(Board board, int searchedPlies) {
        int reach = Math.min(board.reversiblePlies(), searchedPlies - 1);
        for (int back = 3; back <= reach; back += 2) {
            int move = ReversibleMoves.withKey(board.key() ^ board.keyAt(board.ply() - back));
            if (move != Move.NONE
                    && (Attacks.between(Move.from(move), Move.to(move)) & board.occupied()) == 0
                    && ((Bitboards.of(Move.from(move)) | Bitboards.of(Move.to(move))) & board.ours()) != 0) {
                return true;
            }
        }
        return false;
    }
}
