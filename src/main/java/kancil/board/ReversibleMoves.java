package kancil.board;

/**
 * Every move of a king or officer on an empty board, found by the change that it makes to the key. This is Marcel van
 * Kervinck's cuckoo table: each key lies in one of two slots.
 */
final class ReversibleMoves {
    private static final int SLOTS = 8192;
    private static final long[] KEYS = new long[SLOTS];
    private static final char[] MOVES = new char[SLOTS];

    static {
        for (int piece = Piece.of(Color.WHITE, Piece.KNIGHT); piece < Piece.COUNT; piece++) {
            for (int from = 0; from < Square.COUNT; from++) {
                long lowerTargets = Attacks.of(piece, from, 0) & (Bitboards.of(from) - 1);
                for (long rest = lowerTargets; rest != 0; rest = Bitboards.withoutFirst(rest)) {
                    int to = Bitboards.first(rest);
                    long key = Zobrist.piece(piece, from) ^ Zobrist.piece(piece, to) ^ Zobrist.BLACK_TO_MOVE;
                    insert(key, (char) Move.of(from, to, Move.QUIET));
                }
            }
        }
    }

    private ReversibleMoves() {}

    /** Returns the move, in either direction, that changes a key by {@code change}, or {@link Move#NONE}. */
    static int withKey(long change) {
        if (KEYS[firstSlot(change)] == change) {
            return MOVES[firstSlot(change)];
        }
        return KEYS[secondSlot(change)] == change ? MOVES[secondSlot(change)] : Move.NONE;
    }

    private static void insert(long key, char move) {
        int slot = firstSlot(key);
        while (move != Move.NONE) {
            long evictedKey = KEYS[slot];
            char evictedMove = MOVES[slot];
            KEYS[slot] = key;
            MOVES[slot] = move;
            key = evictedKey;
            move = evictedMove;
            slot = slot == firstSlot(key) ? secondSlot(key) : firstSlot(key);
        }
    }

    private static int firstSlot(long key) {
        return (int) (key >>> 32) & (SLOTS - 1);
    }

    private static int secondSlot(long key) {
        return (int) (key >>> 48) & (SLOTS - 1);
    }
}
