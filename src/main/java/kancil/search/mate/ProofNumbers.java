package kancil.search.mate;

/**
 * What is known of one position, packed in a long. The proof number is the effort that a mate still needs, and 0 once it
 * is proven; the disproof number is the same for the defence.
 */
final class ProofNumbers {
    private static final int BITS = 20;
    private static final int PLIES_SHIFT = 2 * BITS;
    private static final int MOVE_SHIFT = Long.SIZE - Short.SIZE;

    /** The effort for what cannot be done, and more than any sum of others. */
    static final int INFINITE = (1 << BITS) - 1;

    /** No position has both numbers at zero. */
    static final long UNKNOWN = 0;

    static final long DISPROVEN = of(INFINITE, 0);

    private ProofNumbers() {}

    static long of(int proof, int disproof) {
        return proof | ((long) disproof << BITS);
    }

    /** Returns a mate in so many plies. The move is the one that mates, or that resists longest. */
    static long proven(int plies, int move) {
        return of(0, INFINITE) | ((long) plies << PLIES_SHIFT) | ((long) move << MOVE_SHIFT);
    }

    static int proof(long numbers) {
        return (int) numbers & INFINITE;
    }

    static int disproof(long numbers) {
        return (int) (numbers >>> BITS) & INFINITE;
    }

    /** Returns the effort that one side's aim needs: the proof number for the attacker, and else the disproof number. */
    static int effort(long numbers, boolean ofAttacker) {
        return ofAttacker ? proof(numbers) : disproof(numbers);
    }

    static boolean isProven(long numbers) {
        return numbers != UNKNOWN && proof(numbers) == 0;
    }

    static int plies(long numbers) {
        return (int) (numbers >>> PLIES_SHIFT) & 0xff;
    }

    static int move(long numbers) {
        return (int) (numbers >>> MOVE_SHIFT);
    }
}
