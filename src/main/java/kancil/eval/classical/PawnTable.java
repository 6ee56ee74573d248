package kancil.eval.classical;

import kancil.board.Bitboards;

/**
 * The pawn hash table. An entry holds the score of a pawn structure and, for each side, the score of its king with
 * those pawns on the square where it last stood. An entry of zeros is right for the position with no pawns.
 */
final class PawnTable {
    static final int MAX_MEGABYTES = 1024;

    // The words of an entry; those of the kings come once for each colour.
    private static final int KEY = 0;
    private static final int STRUCTURE = 1;
    private static final int KING = 2;
    private static final int KING_SCORE = 4;
    private static final int WORDS = 6;

    private static final int WORDS_PER_MEGABYTE = (1 << 20) / Long.BYTES;

    private final int entries;
    private final long[] words;

    PawnTable(int megabytes) {
        if (megabytes < 0 || megabytes > MAX_MEGABYTES) {
            throw new IllegalArgumentException(
                    "the pawn hash table has 0 to " + MAX_MEGABYTES + " megabytes, not " + megabytes);
        }
        entries = Math.max(1, megabytes * WORDS_PER_MEGABYTE / WORDS);
        words = new long[entries * WORDS];
    }

    /** Returns {@link PawnStructure} and {@link KingAndPawns} together, White's less Black's. */
    long score(long pawnKey, Side white, Side black) {
        int entry = (int) (((pawnKey >>> Integer.SIZE) * entries) >>> Integer.SIZE) * WORDS;
        if (words[entry + KEY] != pawnKey) {
            replace(entry, pawnKey, white, black);
        }
        return words[entry + STRUCTURE] + kingScore(entry, white, black) - kingScore(entry, black, white);
    }

    private void replace(int entry, long pawnKey, Side white, Side black) {
        words[entry + KEY] = pawnKey;
        words[entry + STRUCTURE] = PawnStructure.score(white, black) - PawnStructure.score(black, white);
        words[entry + KING + white.color] = 0;
        words[entry + KING + black.color] = 0;
    }

    private long kingScore(int entry, Side us, Side them) {
        int at = entry + us.color;
        if (words[at + KING] != Bitboards.of(us.king)) {
            words[at + KING] = Bitboards.of(us.king);
            words[at + KING_SCORE] = KingAndPawns.score(us, them);
        }
        return words[at + KING_SCORE];
    }
}
